// Outrage, Thrash and their like go on for two or three turns, and then confuse their user.

import { byOther, idOf } from '../../causes';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Other, Status, Volatile } from '../../terms';

// `lockCount` is the turns that the rampage has left. The timer is only a fuse, which each hit but the last renews, so
// that a turn without a hit ends the rampage early.
const FUSE = 2;

@inline function hasHitThisTurn(mon: Mon): bool {
  return mon.timer(Volatile.LockedMove) == FUSE;
}

@inline function isOnLastTurn(mon: Mon): bool {
  return mon.lockCount <= 1;
}

condition(Volatile.LockedMove)
  .lasts(FUSE)
  .onLocks((mon) => <i32>mon.lockedMove)
  .onStart((mon, source, cause) => {
    mon.lockedMove = <u16>idOf(cause);
    mon.lockCount = <u8>(2 + pick(2, Purpose.Duration, mon, cause));
    return true;
  })
  .onRestart((mon) => {
    if (!isOnLastTurn(mon)) mon.setTimer(Volatile.LockedMove, FUSE);
    return true;
  })
  .onBlocked((mon) => {
    if (hasHitThisTurn(mon)) dropVolatile(mon, Volatile.LockedMove);
  })
  .onAfterMove((mon) => {
    if (!hasHitThisTurn(mon)) removeVolatile(mon, Volatile.LockedMove);
  })
  .onResidual(EndOfTurn.Last, (mon) => {
    mon.lockCount--;
    if (mon.status == Status.Slp) dropVolatile(mon, Volatile.LockedMove);
  })
  // Only one that has run its course is left confused.
  .onEnd((mon) => {
    if (isOnLastTurn(mon)) addVolatile(mon, Volatile.Confusion, mon, byOther(Other.Fatigue));
  });
