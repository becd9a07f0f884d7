// Moves that restore HP or cure one Pokémon, beyond those whose data says how much.

import { Ability, Move } from '../../data/ids.generated';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { isSun, weather, weatherInMove } from '../../mechanics/field';
import { heal, percentOf } from '../../mechanics/health';
import { cure } from '../../mechanics/status';
import { X0_25, X0_5, X0_75, modify } from '../../modifiers';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { Stat, Terrain, Weather } from '../../terms';
import { mend } from './phrases';

const TWO_THIRDS = 2732;

move(Move.Moonlight).onAttempt((user, target, hit) => {
  const kind = weatherInMove(user);
  return mend(
    user,
    modify(user.maxHp, isSun(kind) ? TWO_THIRDS : kind == Weather.None || kind == Weather.DeltaStream ? X0_5 : X0_25),
    hit,
  );
});
move(Move.MorningSun).borrow(move(Move.Moonlight));
move(Move.Synthesis).borrow(move(Move.Moonlight));

move(Move.ShoreUp).onAttempt((user, target, hit) =>
  mend(user, modify(user.maxHp, weather() == Weather.Sandstorm ? TWO_THIRDS : X0_5), hit),
);

move(Move.HealPulse).onAttempt((user, target, hit) =>
  mend(target, user.has(Ability.MegaLauncher) ? modify(target.maxHp, X0_75) : percentOf(target.maxHp, 50), hit),
);

move(Move.FloralHealing).onAttempt((user, target, hit) =>
  mend(
    target,
    battle.terrain == Terrain.GrassyTerrain ? modify(target.maxHp, TWO_THIRDS) : percentOf(target.maxHp, 50),
    hit,
  ),
);

move(Move.JungleHealing).onAttempt((user, target, hit) => {
  const healed = heal(target, modify(target.maxHp, X0_25), user, hit.cause) > 0;
  return worked(cure(target) || healed);
});
move(Move.LunarBlessing).borrow(move(Move.JungleHealing));

move(Move.TakeHeart).onAttempt((user, target, hit) => {
  const raised = boost(user, stages(Stat.Spa, 1) | stages(Stat.Spd, 1), user, hit.cause);
  return worked(cure(user) || raised);
});
