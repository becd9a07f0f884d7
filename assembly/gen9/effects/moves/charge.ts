// Charge doubles the power of its user's next Electric move, and is spent even if that is stopped.

import { byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.Charge)
  .announced()
  .onRestart((mon, source, cause) => {
    emit(EventKind.Start, mon, byVolatile(Volatile.Charge), 0, cause);
    return true;
  });
