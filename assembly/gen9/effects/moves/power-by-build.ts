// Moves whose power follows weight, Speed or stat stages.

import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { speedOf, weightOf } from '../../mechanics/stats';
import { STAT_COUNT } from '../../stages';
import { Mon } from '../../state/mon';

move(Move.LowKick).onBasePower((user, target) => {
  const weight = weightOf(target);
  return weight >= 2000
    ? 120
    : weight >= 1000
      ? 100
      : weight >= 500
        ? 80
        : weight >= 250
          ? 60
          : weight >= 100
            ? 40
            : 20;
});
move(Move.GrassKnot).borrow(move(Move.LowKick));

move(Move.HeavySlam).onBasePower((user, target) => 20 + 20 * max(1, min(weightOf(user) / weightOf(target), 5)));
move(Move.HeatCrash).borrow(move(Move.HeavySlam));

move(Move.ElectroBall).onBasePower((user, target) => {
  const slower = speedOf(target),
    ratio = slower ? speedOf(user) / slower : 0;
  return ratio >= 4 ? 150 : ratio == 3 ? 120 : 40 + 20 * ratio;
});

move(Move.GyroBall).onBasePower((user, target) => {
  const own = speedOf(user);
  return own ? min((25 * speedOf(target)) / own + 1, 150) : 1;
});

function raisedStages(mon: Mon): i32 {
  let raised = 0;
  for (let stat = 0; stat < STAT_COUNT; stat++) raised += max(mon.stage(stat), 0);
  return raised;
}

move(Move.StoredPower).onBasePower((user, target, hit) => <i32>hit.power + 20 * raisedStages(user));
move(Move.PowerTrip).borrow(move(Move.StoredPower));
move(Move.Punishment).onBasePower((user, target) => min(60 + 20 * raisedStages(target), 200));
