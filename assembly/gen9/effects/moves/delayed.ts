// Moves that arrive in a slot at the end of a later turn.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move, requires, worked } from '../../hooks/move';
import { slotAt } from '../../state/battle';

move(Move.Wish)
  .onCheck((user) => worked(!slotAt(user.slot).wishTurns))
  .onHit((user) => {
    const slot = slotAt(user.slot);
    slot.wishTurns = 2;
    slot.wishHp = <u16>(user.maxHp / 2);
    slot.wisher = user.id;
  });

move(Move.FutureSight)
  .onTry((user, target) => requires(!slotAt(target.slot).futureTurns))
  .onPrepare((user, target, hit) => {
    const slot = slotAt(target.slot);
    slot.futureTurns = 3;
    slot.futureMove = <u16>hit.id;
    slot.futureSource = user.id;
    emit(EventKind.Start, user, hit.cause);
    return HitFlag.Foreseen;
  });
move(Move.DoomDesire).borrow(move(Move.FutureSight));
