// Beak Blast is readied before the turn's moves, and until it strikes burns whoever touches its user.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { inflict } from '../../mechanics/status';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { makesContact } from '../../phases/reactions';
import { Status, Volatile } from '../../terms';

condition(Volatile.BeakBlast)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onStruck((mon, hit) => {
    if (makesContact(hit)) inflict(hit.user, Status.Brn, mon, byVolatile(Volatile.BeakBlast));
  });

move(Move.BeakBlast)
  .onReady((user) => {
    addVolatile(user, Volatile.BeakBlast);
  })
  .onAfterMove((user) => dropVolatile(user, Volatile.BeakBlast));
