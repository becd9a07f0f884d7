// Laser Focus makes its user's hits critical until the end of the next turn.

import { byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { Flag, Volatile } from '../../terms';

const TURNS = 2;

condition(Volatile.LaserFocus)
  .announced()
  .lasts(TURNS)
  .onRestart((mon) => {
    mon.setTimer(Volatile.LaserFocus, TURNS);
    emit(EventKind.Start, mon, byVolatile(Volatile.LaserFocus));
    return true;
  })
  .onModifyMove((mon, hit) => hit.set(Flag.WillCrit));
