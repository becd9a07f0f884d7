// The last checks of category 2: whether a status move's one effect can take hold. Showdown makes them after accuracy.

import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { ask } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, hasHook } from '../hooks/move';
import { effectiveChange, unguardedChange } from '../mechanics/boosts';
import { statusBlock, volatileBlock } from '../mechanics/protection';
import { drops } from '../stages';
import { Mon } from '../state/mon';
import { Flag, Volatile } from '../terms';
import { meetsSubstitute } from './category3';
import { checkEach } from './failures';

export function checkEffects(hit: Hit): void {
  if (hasHook(hit, MoveHook.Hit) || hasHook(hit, MoveHook.Attempt) || hit.has(Flag.Sacrifices)) return;
  if (!hit.boosts && hit.status) checkEach(hit, status);
  else if (!hit.boosts && isAffliction(hit.volatile)) checkEach(hit, affliction);
  else if (hit.boosts && !hit.status && !hit.volatile) checkEach(hit, stats);
}

/** The conditions whose repeats fail here. The others fail in category 3. */
function isAffliction(volatile: Volatile): bool {
  return (
    volatile == Volatile.Confusion ||
    volatile == Volatile.Attract ||
    volatile == Volatile.Ingrain ||
    volatile == Volatile.LeechSeed ||
    volatile == Volatile.Torment ||
    volatile == Volatile.Yawn
  );
}

function status(hit: Hit, target: Mon): HitFlag {
  return target.status ? HitFlag.AlreadyAffected : statusBlock(target, hit.status, hit.user, hit.cause);
}

function affliction(hit: Hit, target: Mon): HitFlag {
  return target.is(hit.volatile) ? HitFlag.AlreadyAffected : volatileBlock(target, hit.volatile, hit.user, hit.cause);
}

function stats(hit: Hit, target: Mon): HitFlag {
  const change = effectiveChange(target, hit.boosts, hit.user, hit.cause);
  if (!change) return HitFlag.StatAtLimit;
  if (drops(change) && meetsSubstitute(hit, target)) return HitFlag.SubstituteGuardsStats;
  if (ask(target, Hook.ReflectsDrops, hit.user)) return HitFlag.Success;
  return unguardedChange(target, change, hit.user, hit.cause) ? HitFlag.Success : HitFlag.StatsGuarded;
}
