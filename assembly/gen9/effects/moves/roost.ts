// Roost takes its user's Flying type for the rest of the turn. The types are worked out in mechanics/types.ts.

import { byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { emitSilent } from '../../events';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { refreshTypes } from '../../mechanics/types';
import { Mon } from '../../state/mon';
import { Volatile } from '../../terms';

function retype(mon: Mon): void {
  const before = mon.typeMask;
  refreshTypes(mon);
  if (mon.typeMask != before)
    emitSilent(EventKind.TypeChange, mon, 0, (<i32>mon.type1) | ((<i32>mon.type2) << 8), byVolatile(Volatile.Roost));
}

condition(Volatile.Roost)
  .announced(EventKind.SingleTurn)
  .lasts(1, EndOfTurn.Roost)
  .onStart((mon) => {
    if (!mon.tera) retype(mon);
    return !mon.tera;
  })
  .onEnd(retype);
