import { idOf, isMove } from '../../causes';
import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';

/** It is stronger the less PP is left, of itself or of the move that called it. */
move(Move.TrumpCard).onBasePower((user, target, hit) => {
  const slot = user.slotOf(isMove(hit.caller) ? idOf(hit.caller) : hit.id),
    left = slot < 0 ? 4 : min(user.pp(slot), 4);
  return left == 0 ? 200 : left == 1 ? 80 : 80 - 10 * left;
});
