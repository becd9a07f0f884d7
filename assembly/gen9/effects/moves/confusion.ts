// How long confusion lasts. What it does to an attempt to move is in phases/confusion.ts.

import { byMove } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.Confusion)
  .announced()
  .timed()
  .onStart((mon, source, cause) => {
    mon.setTimer(Volatile.Confusion, asCause(cause) == byMove(Move.AxeKick) ? 3 + pick(3) : 2 + pick(4));
    return true;
  });
