// Defog and Tidy Up, which clear the hazards from both sides.

import { Cause } from '../../causes';
import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { clearTerrain } from '../../mechanics/field';
import { HAZARDS, SCREENS, removeSideConditions } from '../../mechanics/sides';
import { removeVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Side } from '../../state/battle';
import { actives } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { SideCondition, Stat, Volatile } from '../../terms';
import { affectEach, showMove } from './phrases';

/** Clears the hazards from two sides, which may be one and the same. Returns whether there were any. */
function sweep(one: Side, other: Side, cause: Cause, sweeper: Mon): bool {
  const littered = (one.hazardOrder | other.hazardOrder) != 0;
  removeSideConditions(one, HAZARDS, cause, sweeper);
  removeSideConditions(other, HAZARDS, cause, sweeper);
  return littered;
}

const VEILS = SCREENS | (1 << SideCondition.Safeguard) | (1 << SideCondition.Mist);

/** Only the drop in evasion stops at a substitute. */
function clearTheAir(user: Mon, target: Mon, hit: Hit): bool {
  return (
    (hit.infiltrates || !target.is(Volatile.Substitute)) && boost(target, stages(Stat.Evasion, -1), user, hit.cause)
  );
}

// Defog lowers evasion and blows away the target's veils, all hazards and the terrain. Only the stat or a hazard makes it a success.
move(Move.Defog).onAttempt((user, target, hit) => {
  const lowered = clearTheAir(user, target, hit);
  removeSideConditions(target.side, VEILS);
  const swept = sweep(target.side, user.side, hit.cause, user);
  clearTerrain();
  return worked(lowered || swept);
});

// Tidy Up clears every substitute and hazard, and raises Attack and Speed whether or not there were any.
move(Move.TidyUp).onAttempt((user, target, hit) => {
  const dolls = affectEach(actives(), hit, (mon) => removeVolatile(mon, Volatile.Substitute)),
    tidied = sweep(user.side, user.foeSide, 0, NOBODY) || dolls;
  if (tidied) showMove(user, hit);
  return worked(boost(user, stages(Stat.Atk, 1) | stages(Stat.Spe, 1), user, hit.cause) || tidied);
});
