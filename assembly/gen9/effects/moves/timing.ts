// Moves that work only at the right moment.

import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, requires } from '../../hooks/move';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Category, Volatile } from '../../terms';
import { pendingMove } from '../../turn/queue';

move(Move.FakeOut).onTry((user) => requires(user.moveActions <= 1));
move(Move.FirstImpression).borrow(move(Move.FakeOut));

function isAboutToAttack(mon: Mon): bool {
  const action = pendingMove(mon);
  return action.exists && moveData(action.move).category != Category.Status && !mon.is(Volatile.MustRecharge);
}

move(Move.SuckerPunch).onTry((user, target) => requires(isAboutToAttack(target)));
move(Move.Thunderclap).borrow(move(Move.SuckerPunch));
move(Move.UpperHand).onTry((user, target) => requires(isAboutToAttack(target) && pendingMove(target).priority > 0));

move(Move.LastResort).onTry((user, target, hit) => {
  const own = user.slotsOf(hit.id),
    others = ~(own | user.slotsOf(Move.None)) & 15;
  return requires(own != 0 && others != 0 && !(others & ~(<i32>user.usedSlots)));
});

// A hit makes Focus Punch fail in category 0, and contact with Beak Blast's user burns.
condition(Volatile.FocusPunch).announced(EventKind.SingleTurn);
condition(Volatile.BeakBlast).announced(EventKind.SingleTurn);

move(Move.FocusPunch).onReady((user) => {
  addVolatile(user, Volatile.FocusPunch);
  user.lostFocus = false;
});

move(Move.BeakBlast)
  .onReady((user) => {
    addVolatile(user, Volatile.BeakBlast);
  })
  .onAfterMove((user) => dropVolatile(user, Volatile.BeakBlast));
