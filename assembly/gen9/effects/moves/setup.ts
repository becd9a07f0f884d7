// Moves that build their user up, beyond those whose data lists the stages.

import { Move } from '../../data/ids.generated';
import { pickBit } from '../../draw';
import { Purpose } from '../../event-kinds';
import { Hit } from '../../hit';
import { hasTrait } from '../../hooks/dispatch';
import { move, requires, worked } from '../../hooks/move';
import { Trait } from '../../hooks/trait';
import { boost, boostSelf, statsNotAt } from '../../mechanics/boosts';
import { isSun, weather, weatherInMove } from '../../mechanics/field';
import { loseHp } from '../../mechanics/health';
import { STAT_COUNT, addStages, stages } from '../../stages';
import { Stat, Weather } from '../../terms';
import { canBoost, canSpare } from './phrases';

/** The listed stages are bought with a share of the user's HP. It must be able to spare that, and pays nothing for nothing. */
function costsHp(id: Move): void {
  move(id)
    .onTry((user, target, hit) => requires(canSpare(user, (user.maxHp * percentCost(hit)) / 100)))
    .onCheck((user, target, hit) => worked(canBoost(user, hit)))
    .onHit((user, target, hit) => {
      loseHp(user, (user.maxHp * percentCost(hit)) / 100);
    });
}

@inline function percentCost(hit: Hit): i32 {
  return hit.actsAs == Move.FilletAway ? 50 : 33;
}

costsHp(Move.ClangorousSoul);
costsHp(Move.FilletAway);

move(Move.BellyDrum)
  .onCheck((user) => worked(canSpare(user, user.maxHp / 2) && user.stage(Stat.Atk) < 6))
  .onHit((user, target, hit) => {
    loseHp(user, user.maxHp / 2);
    boostSelf(user, Stat.Atk, 12, hit.cause);
  });

// GLITCH: with Mega Sol, Growth raises nothing unless the sun is really out.
move(Move.Growth).onModify((user, target, hit) => {
  if (hasTrait(user, Trait.MovesInSun) && weather() != Weather.SunnyDay) hit.boosts = 0;
  else if (isSun(weatherInMove(user))) hit.boosts = addStages(hit.boosts, hit.boosts);
});

move(Move.Acupressure).onAttempt((user, target, hit) => {
  const stats = statsNotAt(target, 6, STAT_COUNT);
  if (stats) boost(target, stages(pickBit(stats, Purpose.Stat, target, hit.cause), 2), user, hit.cause);
  return worked(stats != 0);
});
