// Uproar goes on for three turns, in which nobody can sleep.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { removeVolatile } from '../../mechanics/volatiles';
import { actives, first } from '../../state/lineup';
import { Volatile } from '../../terms';
import { continued } from './phrases';
import { wake } from './sleep';

condition(Volatile.Uproar)
  .announced()
  .lasts(3)
  .onLocks((mon) => continued(mon, Move.Uproar))
  .onResidual(EndOfTurn.AbilitiesAndOrbs, (mon) => {
    if (mon.is(Volatile.ThroatChop) || mon.lastMove == Move.Struggle) removeVolatile(mon, Volatile.Uproar);
    else emitAside(EventKind.Start, mon, byVolatile(Volatile.Uproar));
  });

move(Move.Uproar).onBeforeHit(() => {
  for (let rest = actives(); rest; rest >>= 8) wake(first(rest));
});
