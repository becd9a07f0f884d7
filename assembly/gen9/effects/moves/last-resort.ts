// Last Resort works once its user has used each of its other moves since entering.

import { Move } from '../../data/ids.generated';
import { move, requires } from '../../hooks/move';

move(Move.LastResort).onTry((user, target, hit) => {
  const own = user.slotsOf(hit.id),
    others = ~(own | user.slotsOf(Move.None)) & 15;
  return requires(own != 0 && others != 0 && !(others & ~(<i32>user.usedSlots)));
});
