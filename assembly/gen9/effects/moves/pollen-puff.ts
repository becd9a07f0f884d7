// Pollen Puff damages a foe, and heals an ally by half.

import { Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { move, requires } from '../../hooks/move';
import { Reach, Volatile } from '../../terms';
import { mend } from './phrases';

move(Move.PollenPuff)
  .onReach((user, listed) => (user.is(Volatile.HealBlock) ? Reach.AdjacentFoe : listed))
  .onEarlyTry((user, target) => requires(!(target.isAllyOf(user) && user.is(Volatile.HealBlock))))
  .onBeforeHit((user, target, hit) => {
    if (!target.isAllyOf(user)) return;
    hit.power = 0;
    hit.infiltrates = true;
  })
  .onAttempt((user, target, hit) => (target.isAllyOf(user) ? mend(target, target.maxHp / 2, hit) : HitFlag.Success));
