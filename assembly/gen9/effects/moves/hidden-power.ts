import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';

/** Its type is its user's own, which Transform does not copy. */
move(Move.HiddenPower).onModify((user, target, hit) => {
  hit.type = user.hiddenPower;
});
