// Spite and Eerie Spell take PP from the target's last move.

import { byMove } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitAside } from '../../events';
import { Hit } from '../../hit';
import { move, worked } from '../../hooks/move';
import { spendPp } from '../../mechanics/move-slots';
import { Mon } from '../../state/mon';

function drainPp(target: Mon, hit: Hit, amount: i32): bool {
  const spent = target.lastPlainMove ? spendPp(target, target.lastMove, amount) : 0;
  if (!spent) return false;
  emit(EventKind.Activate, target, hit.cause, byMove(target.lastMove));
  if (spent < amount) emitAside(EventKind.Activate, target, hit.cause, spent);
  return true;
}

move(Move.Spite).onAttempt((user, target, hit) => worked(drainPp(target, hit, 4)));
move(Move.EerieSpell).onSecondary((user, target, hit) => {
  drainPp(target, hit, 3);
});
