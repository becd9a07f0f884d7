// Moves that restore HP or cure a status, beyond those whose data says how much.

import { byVolatile } from '../../causes';
import { Ability, Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emitSilent } from '../../events';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { isSun, weather, weatherInMove } from '../../mechanics/field';
import { heal, percentOf } from '../../mechanics/health';
import { stagedStat } from '../../mechanics/stats';
import { cure } from '../../mechanics/status';
import { refreshTypes } from '../../mechanics/types';
import { X0_25, X0_5, X0_75, modify } from '../../modifiers';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Stat, Terrain, Volatile, Weather } from '../../terms';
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

// Strength Sap takes a stage of Attack from a target that has one to lose, and heals by what that Attack was.
move(Move.StrengthSap).onAttempt((user, target, hit) => worked(target.stage(Stat.Atk) > -6 && sap(user, target, hit)));

function sap(user: Mon, target: Mon, hit: Hit): bool {
  const strength = stagedStat(target, Stat.Atk),
    weakened = boost(target, stages(Stat.Atk, -1), user, hit.cause);
  return heal(user, strength, target, hit.cause) > 0 || weakened;
}

move(Move.Present).onModify((user, target, hit) => {
  const gift = pick(10, Purpose.Power, user, hit.cause);
  if (gift >= 2) {
    hit.power = gift < 6 ? 40 : gift < 9 ? 80 : 120;
  } else {
    hit.heal = 25;
    hit.infiltrates = true;
  }
});

function retype(mon: Mon): void {
  const before = mon.typeMask;
  refreshTypes(mon);
  if (mon.typeMask != before)
    emitSilent(EventKind.TypeChange, mon, 0, (<i32>mon.type1) | ((<i32>mon.type2) << 8), byVolatile(Volatile.Roost));
}

condition(Volatile.Roost)
  .announced(EventKind.SingleTurn)
  .lasts(1, EndOfTurn.Roost)
  .onStart((mon) => {
    if (!mon.tera) retype(mon);
    return !mon.tera;
  })
  .onEnd(retype);

condition(Volatile.AquaRing)
  .announced()
  .onResidual(EndOfTurn.AquaRing, (mon) => {
    heal(mon, mon.maxHp / 16, mon, byVolatile(Volatile.AquaRing));
  });

condition(Volatile.Ingrain)
  .announced()
  .onResidual(EndOfTurn.Ingrain, (mon) => {
    heal(mon, mon.maxHp / 16, mon, byVolatile(Volatile.Ingrain));
  });
