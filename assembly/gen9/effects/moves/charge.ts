// Charge doubles the power of its user's next Electric move, and is spent even if that is stopped.

import { Cause, byVolatile, kindOf } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { removeVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { scratch } from '../../scratch';
import { Mon } from '../../state/mon';
import { CauseKind, Volatile } from '../../terms';
import { when } from '../idioms';
import { wasPrevented } from './phrases';

function spend(mon: Mon, hit: Hit): void {
  if (hit.type == Type.Electric && hit.actsAs != Move.Charge) removeVolatile(mon, Volatile.Charge);
}

/** It names the move that set off an ability such as Wind Power. */
function announceCharge(mon: Mon, _source: Mon, cause: Cause): bool {
  emit(
    EventKind.Start,
    mon,
    byVolatile(Volatile.Charge),
    kindOf(cause) == CauseKind.Ability ? scratch.hit.cause : 0,
    cause,
  );
  return true;
}

condition(Volatile.Charge)
  .onStart(announceCharge)
  .onRestart(announceCharge)
  .onEnd((mon) => emit(EventKind.End, mon, byVolatile(Volatile.Charge)))
  .onPower((mon, hit) => when(hit.type == Type.Electric, X2))
  .onAfterMove(spend)
  .onStopped((mon, hit) => {
    if (wasPrevented(hit)) spend(mon, hit);
  });
