// Substitute and Shed Tail. What a substitute stops is in category 3 and phases/apply-damage.ts.

import { Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { failsFor, move } from '../../hooks/move';
import { loseHp, percentOf } from '../../mechanics/health';
import { hasBench } from '../../mechanics/switching';
import { removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Exit, Other, Volatile } from '../../terms';
import { canSpare } from './phrases';
import { leaveBy } from './pivots';

condition(Volatile.Substitute)
  .announced()
  .onStart((mon) => {
    mon.substituteHp = <u16>(mon.maxHp / 4);
    removeVolatile(mon, Volatile.PartiallyTrapped);
    return true;
  });

function canAfford(user: Mon, hasHp: bool): HitFlag {
  if (user.is(Volatile.Substitute)) return failsFor(Other.Already);
  return hasHp ? HitFlag.Success : failsFor(Other.Weak);
}

move(Move.Substitute)
  .onCheck((user) => canAfford(user, canSpare(user, user.maxHp / 4)))
  .onHit((user) => {
    loseHp(user, user.maxHp / 4);
  });

move(Move.ShedTail)
  .onSelf((user) => leaveBy(user, Exit.ShedTail))
  .onCheck((user) =>
    hasBench(user) && !user.is(Volatile.Commanded)
      ? canAfford(user, canSpare(user, percentOf(user.maxHp, 50)))
      : HitFlag.NoEffect,
  )
  .onHit((user) => {
    loseHp(user, percentOf(user.maxHp, 50));
  });
