// Assist uses one of the moves that the rest of the team knows, fainted or not.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { pickBit } from '../../draw';
import { Purpose } from '../../event-kinds';
import { move, worked } from '../../hooks/move';
import { callMove } from '../../phases/resolve';
import { Mon } from '../../state/mon';
import { Flag } from '../../terms';

/** The team's moves are numbered by place in the party and then by move slot. */
@inline function teamMove(user: Mon, index: i32): Move {
  return user.partyMember(index >> 2).move(index & 3);
}

move(Move.Assist).onAttempt((user, target, hit) => {
  let known = 0;
  for (let index = 0; user.hasPartyMember(index >> 2); index++) {
    const id = teamMove(user, index);
    if (id && user.partyMember(index >> 2) != user && !moveData(id).has(Flag.NoAssist)) known |= 1 << index;
  }
  if (known) callMove(teamMove(user, pickBit(known, Purpose.Move, user, hit.cause)), user, hit, hit.cause);
  return worked(known != 0);
});
