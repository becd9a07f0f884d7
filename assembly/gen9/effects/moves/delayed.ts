// Moves that arrive in a slot at the end of a later turn.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move, requires, worked } from '../../hooks/move';
import { Rule } from '../../rules';
import { battle, slotAt } from '../../state/battle';
import { ENDLESS } from '../../terms';

// GLITCH: the turn is counted in one byte, and a move waits for a count that may never come.
function endsOfTurn(usual: i32, overflows: bool): u8 {
  return <u8>(overflows && battle.follows(Rule.TurnCountOverflows) ? ENDLESS : usual);
}

move(Move.Wish)
  .onCheck((user) => worked(!slotAt(user.slot).wishTurns))
  .onHit((user) => {
    const slot = slotAt(user.slot);
    slot.wishTurns = endsOfTurn(2, battle.turn % 256 == 0);
    slot.wishHp = <u16>(user.maxHp / 2);
    slot.wisher = user.id;
  });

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
