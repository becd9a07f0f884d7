// Laser Focus makes its user's hits critical until the end of the next turn.

import { byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

const TURNS = 2;
const SURE_CRIT_STAGE = 3;

condition(Volatile.LaserFocus)
  .announced()
  .lasts(TURNS)
  .onRestart((mon) => {
    mon.setTimer(Volatile.LaserFocus, TURNS);
    emit(EventKind.Start, mon, byVolatile(Volatile.LaserFocus));
    return true;
  })
  .onCritStage(() => SURE_CRIT_STAGE);
