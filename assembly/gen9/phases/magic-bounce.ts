// Magic Bounce and Magic Coat, as checks of category 2. The move goes back when its failures are played out.

import { byVolatile } from '../causes';
import { Ability } from '../data/ids.generated';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { hasUnbroken, noteBlock } from '../hooks/dispatch';
import { Rule } from '../rules';
import { battle, monAt } from '../state/battle';
import { first, standingOn } from '../state/lineup';
import { Mon } from '../state/mon';
import { Volatile } from '../terms';

function bounces(hit: Hit, holder: Mon): bool {
  const coated = holder.is(Volatile.MagicCoat);
  if (hit.bounced || holder == hit.user || !(coated || hasUnbroken(holder, Ability.MagicBounce))) return false;
  noteBlock(holder, coated ? byVolatile(Volatile.MagicCoat) : holder.abilityCause);
  return true;
}

export function magicBounce(hit: Hit, target: Mon): HitFlag {
  return !target.hiding && bounces(hit, target) ? HitFlag.Bounced : HitFlag.Success;
}

export function bouncedFromSide(hit: Hit, target: Mon): HitFlag {
  for (let rest = standingOn(target.sideIndex); rest; rest >>= 8) {
    const holder = first(rest),
      asked = battle.follows(Rule.HazardBounceAsksFirstFoe) ? monAt(<i32>target.sideIndex * 2) : holder;
    if (!asked.hiding && bounces(hit, holder)) return HitFlag.Bounced;
  }
  return HitFlag.Success;
}
