// Encore. A move chosen before it took hold is replaced as its turn comes, in turn/actions.ts.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { slotsWithPp } from '../../mechanics/move-slots';
import { removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Flag, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';
import { ALL_SLOTS, startCounting } from './restrictions';

function hasPpFor(mon: Mon, id: Move): bool {
  return (mon.slotsOf(id) & slotsWithPp(mon)) != 0;
}

// Encore holds its target to its last move for three turns, or until that has no PP.
condition(Volatile.Encore)
  .announced()
  .notPassed()
  .lasts(3)
  .onStart((mon) => {
    mon.encoreMove = mon.lastMove;
    startCounting(mon, Volatile.Encore, 3, willMove(mon));
    return hasPpFor(mon, mon.lastMove) && !moveData(mon.lastMove).has(Flag.FailEncore);
  })
  .onResidual(EndOfTurn.Encore, (mon) => {
    if (!hasPpFor(mon, mon.encoreMove)) removeVolatile(mon, Volatile.Encore);
  })
  .onDisableMoves((mon) => (mon.slotsOf(mon.encoreMove) ? ALL_SLOTS & ~mon.slotsOf(mon.encoreMove) : 0));
