// Yawn puts its target to sleep at the end of the next turn.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { inflict } from '../../mechanics/status';
import { monById } from '../../state/mon';
import { Status, Volatile } from '../../terms';

move(Move.Yawn).onCheck((user, target) => (target.status ? HitFlag.AlreadyAffected : HitFlag.Success));

condition(Volatile.Yawn)
  .announced()
  .notPassed()
  .lasts(2, EndOfTurn.Yawn)
  .onStart((mon, source) => (mon.yawnSource = source.id) != 0)
  .onEnd((mon) => {
    inflict(mon, Status.Slp, monById(mon.yawnSource), byVolatile(Volatile.Yawn));
  });
