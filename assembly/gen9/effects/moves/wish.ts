// Wish heals whoever stands in its user's slot at the end of the next turn, by half the user's HP.

import { Move } from '../../data/ids.generated';
import { move, worked } from '../../hooks/move';
import { Rule } from '../../rules';
import { battle, slotAt } from '../../state/battle';
import { Mon } from '../../state/mon';
import { ENDLESS } from '../../terms';

// GLITCH: the turn is counted in one byte, and a move waits for a count that may never come.
export function endsOfTurn(usual: i32, overflows: bool): u8 {
  return <u8>(overflows && battle.follows(Rule.TurnCountOverflows) ? ENDLESS : usual);
}

export function makeWish(user: Mon): void {
  const slot = slotAt(user.slot);
  slot.wishTurns = endsOfTurn(2, battle.turn % 256 == 0);
  slot.wishHp = <u16>(user.maxHp / 2);
  slot.wisher = user.id;
}

move(Move.Wish)
  .onCheck((user) => worked(!slotAt(user.slot).wishTurns))
  .onHit((user) => makeWish(user));
