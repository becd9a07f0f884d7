// Destiny Bond: until its user next tries to move, a foe whose hit knocks it out faints too. It fails twice in a row.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, requires } from '../../hooks/move';
import { knockOut } from '../../mechanics/faint';
import { dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { scratch } from '../../scratch';
import { Flag, Volatile } from '../../terms';
import { activate } from '../idioms';

condition(Volatile.DestinyBond)
  .announced(EventKind.SingleMove)
  .notPassed()
  .onAttempt((mon, hit) => {
    if (hit.actsAs != Move.DestinyBond) dropVolatile(mon, Volatile.DestinyBond);
  })
  .onStopped((mon) => dropVolatile(mon, Volatile.DestinyBond))
  .onFaint((mon, attacker) => {
    if (!attacker.exists || attacker.isAllyOf(mon) || scratch.hit.has(Flag.FutureMove)) return;
    activate(mon, byVolatile(Volatile.DestinyBond));
    knockOut(attacker);
  });

move(Move.DestinyBond).onPrepare((user) => requires(!removeVolatile(user, Volatile.DestinyBond)));
