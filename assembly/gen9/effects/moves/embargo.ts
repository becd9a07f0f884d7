// Embargo stops its target's item for five turns. The item in force is worked out in hooks/refresh.ts.

import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { refresh } from '../../hooks/refresh';
import { endItem } from '../../mechanics/items';
import { Volatile } from '../../terms';

condition(Volatile.Embargo)
  .announced()
  .lasts(5, EndOfTurn.Embargo)
  .onStart((mon) => {
    endItem(mon);
    refresh(mon);
    return true;
  })
  .onEnd(refresh);
