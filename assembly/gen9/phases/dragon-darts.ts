// Dragon Darts' smart targeting. It goes for its target and that one's ally, and both pass through the failure checks.
// If both pass, each takes one dart; if one fails, the other takes both and the failure is never shown; if both fail,
// only the failure that was checked later counts.

import { moveData } from '../data/tables.generated';
import { EventKind, MoveMark } from '../event-kinds';
import { emitAside } from '../events';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Flag } from '../terms';

export function gatherDartsTargets(user: Mon, hit: Hit): void {
  const partner = hit.target.ally;
  if (hit.target.hp) hit.addTarget(hit.target);
  if (partner.hp && partner != user) hit.addTarget(partner);
  if (hit.targetCount < 2) hit.clear(Flag.SmartTarget);
}

/** The strike that the current dart lands on when they split. */
@inline export function dartLanding(hit: Hit): i32 {
  return 1 << (<i32>hit.number - 1);
}

/** The strike, as a bit, whose failure was checked later. */
function laterFailure(hit: Hit): i32 {
  return 1 << (((<i32>hit.failures) >> 4) - 1);
}

/** Whether the current strike's failure is shown. */
export function dartsShowFailure(hit: Hit): bool {
  if (hit.live || hit.strikeBit != laterFailure(hit)) return false;
  const bothImmune = hit.strikeAt(0).flag == HitFlag.TypeImmunity && hit.strikeAt(1).flag == HitFlag.TypeImmunity;
  return !bothImmune || battle.follows(Rule.DartsReportImmunity);
}

/** The flag that stands for the whole move when both targets have failed. */
export function dartsFlag(hit: Hit): HitFlag {
  return hit.strikeAt(ctz(laterFailure(hit))).flag;
}

/** Even with one target, when the use has lost the flag. */
@inline export function isDarts(hit: Hit): bool {
  return moveData(hit.id).has(Flag.SmartTarget);
}

/** Pokémon Showdown shows each dart's flight, and no count of hits. */
export function showDart(hit: Hit, target: Mon): void {
  emitAside(EventKind.Animation, hit.user, hit.cause, hit.number == 1 ? MoveMark.Retargets : 0, 0, target);
}
