// How long confusion lasts. What it does to an attempt to move is in phases/confusion.ts.

import { byMove, byVolatile } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.Confusion)
  .announced()
  .timed()
  .onStart((mon, source, cause) => {
    const least = asCause(cause) == byMove(Move.AxeKick) ? 3 : 2;
    mon.setTimer(Volatile.Confusion, least + pick(6 - least, Purpose.Duration, mon, byVolatile(Volatile.Confusion)));
    return true;
  });
