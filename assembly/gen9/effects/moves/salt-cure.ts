// Salt Cure takes an eighth of the HP each turn, or a quarter from Water and Steel.

import { byVolatile } from '../../causes';
import { Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { hurt } from '../../mechanics/health';
import { NOBODY } from '../../state/mon';
import { Volatile } from '../../terms';

condition(Volatile.SaltCure)
  .announced()
  .notPassed()
  .onResidual(EndOfTurn.Binding, (mon) => {
    hurt(
      mon,
      mon.maxHp / (mon.hasType(Type.Water) || mon.hasType(Type.Steel) ? 4 : 8),
      NOBODY,
      byVolatile(Volatile.SaltCure),
    );
  });
