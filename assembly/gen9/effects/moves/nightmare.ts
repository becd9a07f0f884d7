// Nightmare takes a quarter of a sleeper's HP each turn, until it wakes.

import { byVolatile } from '../../causes';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { hurt } from '../../mechanics/health';
import { NOBODY } from '../../state/mon';
import { Volatile } from '../../terms';
import { isAsleep } from './sleep';

condition(Volatile.Nightmare)
  .announced()
  .notPassed()
  .onStart((mon) => isAsleep(mon))
  .onResidual(EndOfTurn.Nightmare, (mon) => {
    hurt(mon, mon.maxHp / 4, NOBODY, byVolatile(Volatile.Nightmare));
  });
