// Electrify makes whatever move its target has yet to use this turn Electric.

import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

condition(Volatile.Electrify)
  .announced(EventKind.SingleTurn)
  .endsWithTurn()
  .onModifyMove((mon, hit) => {
    if (hit.actsAs != Move.Struggle) hit.type = <u8>Type.Electric;
  });

move(Move.Electrify).onCheck((user, target) => worked(willMove(target) || !target.activeTurns));
