// Rage: until its user next tries to move, each hit that it takes raises its Attack.

import { byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { boost } from '../../mechanics/boosts';
import { dropVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Stat, Volatile } from '../../terms';
import { isAttackOn } from '../idioms';

condition(Volatile.Rage)
  .announced(EventKind.SingleMove)
  .onAttempt((mon) => dropVolatile(mon, Volatile.Rage))
  .onStruck((mon, hit) => {
    if (isAttackOn(mon, hit)) boost(mon, stages(Stat.Atk, 1), hit.user, byVolatile(Volatile.Rage));
  });
