// Return, Frustration and the two moves of a partner Pokémon.

import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';

const MOST_HAPPINESS = 255;

export function powerAt(feeling: i32): i32 {
  return max((feeling * 2) / 5, 1);
}

move(Move.Return).onBasePower((user) => powerAt(MOST_HAPPINESS - <i32>user.unhappiness));
move(Move.PikaPapow).borrow(move(Move.Return));
move(Move.VeeveeVolley).borrow(move(Move.Return));
move(Move.Frustration).onBasePower((user) => powerAt(user.unhappiness));
