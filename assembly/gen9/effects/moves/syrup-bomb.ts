// Syrup Bomb lowers its target's Speed at three ends of turn, while its user is on the field.

import { byVolatile } from '../../causes';
import { NO_HIT } from '../../hit';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { boost } from '../../mechanics/boosts';
import { removeVolatile } from '../../mechanics/volatiles';
import { scratch } from '../../scratch';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { monById } from '../../state/mon';
import { Stat, Volatile } from '../../terms';

condition(Volatile.SyrupBomb)
  .announced()
  .notPassed()
  .lasts(4)
  .onStart((mon, source) => (mon.syrupSource = source.id) != 0)
  .onOtherLeaves((mon, leaver) => {
    // A source that faints at the end of a turn, other than to a move, still slows its victim that turn.
    const lingers = leaver.fainted && !battle.residualDue && scratch.hit == NO_HIT;
    if (mon.syrupSource == leaver.id && !lingers) removeVolatile(mon, Volatile.SyrupBomb);
  })
  .onResidual(EndOfTurn.StatDrain, (mon) => {
    boost(mon, stages(Stat.Spe, -1), monById(mon.syrupSource), byVolatile(Volatile.SyrupBomb));
  });
