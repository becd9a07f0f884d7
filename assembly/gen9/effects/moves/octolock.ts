// Octolock keeps its target in and lowers both its defenses each turn, while its user stays.

import { byMove } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { removeVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { monById } from '../../state/mon';
import { Stat, Volatile } from '../../terms';

move(Move.Octolock).onImmune((user, target) => target.hasType(Type.Ghost));

condition(Volatile.Octolock)
  .announced()
  .onStart((mon, source) => (mon.octolocker = source.id) != 0)
  .onHolds((mon) => monById(mon.octolocker).active)
  .onResidual(EndOfTurn.StatDrain, (mon) => {
    const holder = monById(mon.octolocker);
    if (holder.hp && holder.activeTurns)
      boost(mon, stages(Stat.Def, -1) | stages(Stat.Spd, -1), holder, byMove(Move.Octolock));
    else removeVolatile(mon, Volatile.Octolock);
  });
