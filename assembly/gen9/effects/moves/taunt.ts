// Taunt rules out status moves for three turns.

import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { statusSlots } from '../../mechanics/move-slots';
import { Volatile } from '../../terms';
import { willMove } from '../../turn/queue';
import { startCounting } from './restrictions';

condition(Volatile.Taunt)
  .announced()
  .lasts(3, EndOfTurn.Taunt)
  .onStart((mon) => {
    startCounting(mon, Volatile.Taunt, 3, !mon.activeTurns || willMove(mon));
    return true;
  })
  .onDisableMoves(statusSlots);
