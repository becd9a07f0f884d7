// Charge doubles the power of its user's next Electric move, and is spent even if that is stopped.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { removeVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Volatile } from '../../terms';
import { when } from '../idioms';
import { wasPrevented } from './phrases';

function spend(mon: Mon, hit: Hit): void {
  if (hit.type == Type.Electric && hit.actsAs != Move.Charge) removeVolatile(mon, Volatile.Charge);
}

condition(Volatile.Charge)
  .announced()
  .onRestart((mon, source, cause) => {
    emit(EventKind.Start, mon, byVolatile(Volatile.Charge), 0, cause);
    return true;
  })
  .onPower((mon, hit) => when(hit.type == Type.Electric, X2))
  .onAfterMove(spend)
  .onStopped((mon, hit) => {
    if (wasPrevented(hit)) spend(mon, hit);
  });
