// Beak Blast is readied before the turn's moves, and until it strikes burns whoever touches its user.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { Volatile } from '../../terms';

condition(Volatile.BeakBlast).announced(EventKind.SingleTurn);

move(Move.BeakBlast)
  .onReady((user) => {
    addVolatile(user, Volatile.BeakBlast);
  })
  .onAfterMove((user) => dropVolatile(user, Volatile.BeakBlast));
