// Pollen Puff damages a foe, and heals an ally by half.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, requires } from '../../hooks/move';
import { isHurt } from '../../state/hp';
import { Reach, Volatile } from '../../terms';
import { mend } from './phrases';

function stoppedByHealBlock(hit: Hit): void {
  emitAside(EventKind.Cant, hit.user, hit.cause, 0, byVolatile(Volatile.HealBlock));
}

move(Move.PollenPuff)
  .onReach((user, listed) => (user.is(Volatile.HealBlock) ? Reach.AdjacentFoe : listed))
  .onEarlyTry((user, target, hit) => {
    const isBlocked = target.isAllyOf(user) && user.is(Volatile.HealBlock);
    if (isBlocked) stoppedByHealBlock(hit);
    return requires(!isBlocked);
  })
  .onBeforeHit((user, target, hit) => {
    if (!target.isAllyOf(user)) return;
    hit.power = 0;
    hit.infiltrates = true;
  })
  .onAttempt((user, target, hit) => {
    if (!target.isAllyOf(user)) return HitFlag.Success;
    if (target.is(Volatile.HealBlock) && isHurt(target)) stoppedByHealBlock(hit);
    return mend(target, target.maxHp / 2, hit);
  });
