// Substitute and Shed Tail. What a substitute stops is in category 3 and phases/apply-damage.ts.

import { Move } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { loseHp, percentOf } from '../../mechanics/health';
import { hasBench } from '../../mechanics/switching';
import { removeVolatile } from '../../mechanics/volatiles';
import { Exit, Volatile } from '../../terms';
import { leaveBy } from './pivots';

condition(Volatile.Substitute)
  .announced()
  .onStart((mon) => {
    mon.substituteHp = <u16>(mon.maxHp / 4);
    removeVolatile(mon, Volatile.PartiallyTrapped);
    return true;
  });

move(Move.Substitute)
  .onCheck((user) => worked(!user.is(Volatile.Substitute) && user.hp * 4 > user.maxHp && user.maxHp > 1))
  .onHit((user) => {
    loseHp(user, user.maxHp / 4);
  });

move(Move.ShedTail)
  .onSelf((user) => leaveBy(user, Exit.ShedTail))
  .onCheck((user) =>
    worked(
      hasBench(user) &&
        !user.is(Volatile.Commanded) &&
        !user.is(Volatile.Substitute) &&
        user.hp > percentOf(user.maxHp, 50),
    ),
  )
  .onHit((user) => {
    loseHp(user, percentOf(user.maxHp, 50));
  });
