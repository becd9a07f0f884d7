// Strength Sap takes a stage of Attack from a target that has one to lose, and heals by what that Attack was.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { heal } from '../../mechanics/health';
import { stagedStat } from '../../mechanics/stats';
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat } from '../../terms';

move(Move.StrengthSap).onAttempt((user, target, hit) => worked(target.stage(Stat.Atk) > -6 && sap(user, target, hit)));

function sap(user: Mon, target: Mon, hit: Hit): bool {
  const strength = stagedStat(target, Stat.Atk),
    weakened = boost(target, stages(Stat.Atk, -1), user, hit.cause);
  return heal(user, strength, target, hit.cause) > 0 || weakened;
}
