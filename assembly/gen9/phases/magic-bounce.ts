// Magic Bounce, as checks of category 2. The move goes back when its failures are played out.

import { Ability } from '../data/ids.generated';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { hasUnbroken, noteBlock } from '../hooks/dispatch';
import { first, standingOn } from '../state/lineup';
import { Mon } from '../state/mon';

export function magicBounce(hit: Hit, target: Mon): HitFlag {
  if (hit.bounced || target == hit.user || target.hiding || !hasUnbroken(target, Ability.MagicBounce))
    return HitFlag.Success;
  noteBlock(target, target.abilityCause);
  return HitFlag.Bounced;
}

export function bouncedFromSide(hit: Hit, target: Mon): HitFlag {
  for (let rest = standingOn(target.sideIndex); rest; rest >>= 8)
    if (magicBounce(hit, first(rest))) return HitFlag.Bounced;
  return HitFlag.Success;
}
