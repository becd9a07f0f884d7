// Snatch, as the last check of category 1: the fastest Pokémon that lies in wait uses the move in its user's place.

import { byVolatile } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { dropVolatile } from '../mechanics/volatiles';
import { actives, append, bySpeed, first, Lineup } from '../state/lineup';
import { Volatile } from '../terms';
import { callMove } from './resolve';

export function offerToSnatchers(hit: Hit): HitFlag {
  const cause = byVolatile(Volatile.Snatch);
  let waiting: Lineup = 0;
  for (let rest = actives(); rest && !hit.zBase && hit.caller != cause; rest >>= 8) {
    if (first(rest).is(Volatile.Snatch) && !first(rest).is(Volatile.SkyDrop)) waiting = append(waiting, first(rest));
  }
  if (!waiting) return HitFlag.Success;
  const thief = first(bySpeed(waiting));
  dropVolatile(thief, Volatile.Snatch);
  emit(EventKind.Activate, thief, cause, 0, 0, hit.user);
  callMove(hit.id, thief, hit, cause);
  return HitFlag.Snatched;
}
