// Assist uses one of the moves that the rest of the team knows, fainted or not.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { pickBit } from '../../draw';
import { Purpose } from '../../event-kinds';
import { move, worked } from '../../hooks/move';
import { callMove } from '../../phases/resolve';
import { Side } from '../../state/battle';
import { Flag } from '../../terms';

/** The team's moves are numbered by position and then by move slot. */
@inline function teamMove(side: Side, index: i32): Move {
  return side.member(index >> 2).move(index & 3);
}

move(Move.Assist).onAttempt((user, target, hit) => {
  let known = 0;
  for (let index = 0; index < 4 * <i32>user.side.size; index++) {
    const id = teamMove(user.side, index);
    if (id && index >> 2 != <i32>user.position && !moveData(id).has(Flag.NoAssist)) known |= 1 << index;
  }
  if (known) callMove(teamMove(user.side, pickBit(known, Purpose.Move, user, hit.cause)), user, hit, hit.cause);
  return worked(known != 0);
});
