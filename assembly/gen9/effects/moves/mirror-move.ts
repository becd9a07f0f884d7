import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { move, worked } from '../../hooks/move';
import { callMove } from '../../phases/resolve';
import { Flag } from '../../terms';

/** It turns the target's last move on the target, which a substitute does not prevent. */
move(Move.MirrorMove)
  .onModify((user, target, hit) => hit.set(Flag.BypassSub))
  .onCheck((user, target) => worked(moveData(target.lastPlainMove).has(Flag.Mirror)))
  .onHit((user, target, hit) => callMove(target.lastMove, user, hit, hit.cause, target));
