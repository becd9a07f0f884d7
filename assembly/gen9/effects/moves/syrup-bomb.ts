// Syrup Bomb lowers its target's Speed at three ends of turn, while its user is on the field.

import { byVolatile } from '../../causes';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { boost } from '../../mechanics/boosts';
import { stages } from '../../stages';
import { monById } from '../../state/mon';
import { Stat, Volatile } from '../../terms';

condition(Volatile.SyrupBomb)
  .announced()
  .notPassed()
  .lasts(4)
  .onStart((mon, source) => (mon.syrupSource = source.id) != 0)
  .onResidual(EndOfTurn.StatDrain, (mon) => {
    boost(mon, stages(Stat.Spe, -1), monById(mon.syrupSource), byVolatile(Volatile.SyrupBomb));
  });
