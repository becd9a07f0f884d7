// Aqua Ring and Ingrain heal a sixteenth each turn. That Ingrain also roots its user is in mechanics/limits.ts and types.ts.

import { byVolatile } from '../../causes';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { heal } from '../../mechanics/health';
import { Volatile } from '../../terms';

condition(Volatile.AquaRing)
  .announced()
  .onResidual(EndOfTurn.AquaRing, (mon) => {
    heal(mon, mon.maxHp / 16, mon, byVolatile(Volatile.AquaRing));
  });

condition(Volatile.Ingrain)
  .announced()
  .onResidual(EndOfTurn.Ingrain, (mon) => {
    heal(mon, mon.maxHp / 16, mon, byVolatile(Volatile.Ingrain));
  });
