// Focus Punch is readied before the turn's moves, and fails in category 0 if an attack hits its user in between.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { Volatile } from '../../terms';

condition(Volatile.FocusPunch)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onStruck((mon, hit) => {
    if (!hit.isStatus) mon.lostFocus = true;
  });

move(Move.FocusPunch)
  .onReady((user) => {
    addVolatile(user, Volatile.FocusPunch);
    user.lostFocus = false;
  })
  .onInterrupted((user) => user.is(Volatile.FocusPunch) && user.lostFocus);
