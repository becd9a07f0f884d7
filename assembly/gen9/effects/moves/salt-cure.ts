// Salt Cure takes an eighth of the HP each turn, or a quarter from Water and Steel.

import { byVolatile } from '../../causes';
import { Type } from '../../data/ids.generated';
import { GameRule } from '../../game-rules';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { hurt } from '../../mechanics/health';
import { battle } from '../../state/battle';
import { NOBODY } from '../../state/mon';
import { Volatile } from '../../terms';

condition(Volatile.SaltCure)
  .announced()
  .notPassed()
  .onResidual(EndOfTurn.Binding, (mon) => {
    const share = mon.hasType(Type.Water) || mon.hasType(Type.Steel) ? 4 : 8;
    hurt(mon, mon.maxHp / (share << (<i32>battle.plays(GameRule.WeakSaltCure))), NOBODY, byVolatile(Volatile.SaltCure));
  });
