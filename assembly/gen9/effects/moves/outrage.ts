// Outrage, Thrash and their like go on for two or three turns, and then confuse their user.

import { byOther, idOf } from '../../causes';
import { pick } from '../../draw';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { Other, Status, Volatile } from '../../terms';

// The timer is renewed by each hit, so a turn without one ends the rampage. `lockCount` is the turns that are left of it.
condition(Volatile.LockedMove)
  .lasts(2)
  .onStart((mon, source, cause) => {
    mon.lockedMove = <u16>idOf(cause);
    mon.lockCount = <u8>(2 + pick(2));
    return true;
  })
  .onRestart((mon) => {
    if (mon.lockCount >= 2) mon.setTimer(Volatile.LockedMove, 2);
    return true;
  })
  .onResidual(EndOfTurn.Last, (mon) => {
    if (mon.status == Status.Slp) dropVolatile(mon, Volatile.LockedMove);
    mon.lockCount--;
  })
  .onEnd((mon) => {
    if (mon.lockCount <= 1) addVolatile(mon, Volatile.Confusion, mon, byOther(Other.Fatigue));
  });
