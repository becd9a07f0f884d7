// Future Sight and Doom Desire are sent to a slot, and strike it two turns later: see phases/future-move.ts.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move, requires } from '../../hooks/move';
import { battle, slotAt } from '../../state/battle';
import { endsOfTurn } from './wish';

move(Move.FutureSight)
  .onTry((user, target) => requires(!slotAt(target.slot).futureTurns))
  .onPrepare((user, target, hit) => {
    const slot = slotAt(target.slot);
    slot.futureTurns = endsOfTurn(3, battle.turn >= 255);
    slot.futureMove = <u16>hit.id;
    slot.futureSource = user.id;
    emit(EventKind.Start, user, hit.cause);
    return HitFlag.Foreseen;
  });
move(Move.DoomDesire).borrow(move(Move.FutureSight));
