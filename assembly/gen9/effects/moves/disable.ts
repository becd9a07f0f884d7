// Disable rules out its target's last move for four turns.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, worked } from '../../hooks/move';
import { slotsWithPp } from '../../mechanics/move-slots';
import { scratch } from '../../scratch';
import { Volatile } from '../../terms';
import { willMove } from '../../turn/queue';
import { startCounting } from './restrictions';

move(Move.Disable).onCheck((user, target) =>
  worked(target.lastPlainMove != Move.None && target.lastMove != Move.Struggle),
);

condition(Volatile.Disable)
  .notPassed()
  .lasts(5, EndOfTurn.Disable)
  .onStart((mon, source, cause) => {
    const id = <i32>mon.lastMove;
    if (!id || mon.slotsOf(id) & ~slotsWithPp(mon)) return false;
    const isMoving = scratch.hit.user == mon && !scratch.hit.external;
    startCounting(mon, Volatile.Disable, 4, isMoving || willMove(mon));
    mon.disabledMove = <u16>id;
    emit(EventKind.Start, mon, byVolatile(Volatile.Disable), id, cause, source);
    return true;
  })
  .onEnd((mon) => emit(EventKind.End, mon, byVolatile(Volatile.Disable)))
  .onDisableMoves((mon) => mon.slotsOf(mon.disabledMove));
