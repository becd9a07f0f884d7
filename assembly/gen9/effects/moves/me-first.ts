// Me First uses the attack that its target has yet to make, on that target and half as strong again.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { X1_5 } from '../../modifiers';
import { callMove } from '../../phases/resolve';
import { Mon } from '../../state/mon';
import { Category, Flag, Volatile } from '../../terms';
import { pendingMove } from '../../turn/queue';

function canPreempt(target: Mon): bool {
  const action = pendingMove(target),
    data = moveData(action.move);
  return (
    action.move != Move.None && !action.zPowered && data.category != Category.Status && !data.has(Flag.FailMeFirst)
  );
}

condition(Volatile.MeFirst)
  .endsWithTurn()
  .onPower(() => X1_5);

move(Move.MeFirst)
  .flagged(Flag.PassesForAttack)
  .onCheck((user, target) => worked(canPreempt(target)))
  .onHit((user, target, hit) => {
    addVolatile(user, Volatile.MeFirst);
    callMove(pendingMove(target).move, user, hit, hit.cause, target);
  });
