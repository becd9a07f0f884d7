// Magic Bounce and Magic Coat, as checks of category 2. The move goes back when its failures are played out.

import { byVolatile } from '../causes';
import { Ability } from '../data/ids.generated';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { hasUnbroken, noteBlock } from '../hooks/dispatch';
import { first, standingOn } from '../state/lineup';
import { Mon } from '../state/mon';
import { Volatile } from '../terms';

export function magicBounce(hit: Hit, target: Mon): HitFlag {
  const coated = target.is(Volatile.MagicCoat);
  if (hit.bounced || target == hit.user || target.hiding || !(coated || hasUnbroken(target, Ability.MagicBounce)))
    return HitFlag.Success;
  noteBlock(target, coated ? byVolatile(Volatile.MagicCoat) : target.abilityCause);
  return HitFlag.Bounced;
}

export function bouncedFromSide(hit: Hit, target: Mon): HitFlag {
  for (let rest = standingOn(target.sideIndex); rest; rest >>= 8)
    if (magicBounce(hit, first(rest))) return HitFlag.Bounced;
  return HitFlag.Success;
}
