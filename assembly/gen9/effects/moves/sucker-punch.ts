// Sucker Punch, Thunderclap and Upper Hand work only on a target whose attack is still to come.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { move, requires } from '../../hooks/move';
import { isAttack } from '../../mechanics/move-slots';
import { Mon } from '../../state/mon';
import { Volatile } from '../../terms';
import { pendingMove } from '../../turn/queue';

function isAboutToAttack(mon: Mon): bool {
  const action = pendingMove(mon);
  return action.exists && isAttack(moveData(action.move)) && !mon.is(Volatile.MustRecharge);
}

move(Move.SuckerPunch).onTry((user, target) => requires(isAboutToAttack(target)));
move(Move.Thunderclap).borrow(move(Move.SuckerPunch));
move(Move.UpperHand).onTry((user, target) => requires(isAboutToAttack(target) && pendingMove(target).priority > 0));
