// Attacks whose type, category or effectiveness is not the listed one.

import { Move, Species, Type } from '../../data/ids.generated';
import { chance } from '../../draw';
import { Purpose } from '../../event-kinds';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { stagedStat } from '../../mechanics/stats';
import { matchup } from '../../mechanics/types';
import { X1, X1_33, X2 } from '../../modifiers';
import { baseDamage } from '../../phases/damage';
import { effectivenessOf } from '../../phases/effectiveness';
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Category, Flag, Reach, Stat } from '../../terms';
import { when } from '../idioms';
import { showMove } from './phrases';

function useBetterStat(user: Mon, hit: Hit): void {
  if (stagedStat(user, Stat.Atk) > stagedStat(user, Stat.Spa)) hit.category = <u8>Category.Physical;
}

move(Move.PhotonGeyser).onModify((user, target, hit) => useBetterStat(user, hit));

move(Move.LightThatBurnsTheSky).borrow(move(Move.PhotonGeyser));

move(Move.TeraBlast).onModify((user, target, hit) => {
  if (!user.tera) return;
  hit.type = user.tera;
  useBetterStat(user, hit);
  if (user.tera != Type.Stellar) return;
  hit.power = 100;
  hit.selfBoosts = stages(Stat.Atk, -1) | stages(Stat.Spa, -1);
});

move(Move.TeraStarstorm)
  .onReach((user, listed) => (user.species == Species.TerapagosStellar ? Reach.AllAdjacentFoes : listed))
  .onModify((user, target, hit) => {
    if (user.species != Species.TerapagosStellar) return;
    hit.type = <u8>Type.Stellar;
    hit.reach = <u8>Reach.AllAdjacentFoes;
    if (user.tera) useBetterStat(user, hit);
  });

/** The damage by one pair of stats and their stages, with no modifier. */
function forecast(hit: Hit, attack: Stat, defense: Stat): i32 {
  return baseDamage(hit.user.level, hit.power, stagedStat(hit.user, attack), stagedStat(hit.target, defense));
}

// Shell Side Arm is physical, and makes contact, if that promises more. A coin decides a draw.
move(Move.ShellSideArm).onModify((user, target, hit) => {
  const edge = target.exists ? forecast(hit, Stat.Atk, Stat.Def) - forecast(hit, Stat.Spa, Stat.Spd) : -1;
  if (edge ? edge < 0 : !chance(1, 2, Purpose.Category, user, hit.cause)) return;
  hit.category = <u8>Category.Physical;
  hit.set(Flag.Contact);
});

move(Move.RevelationDance).onModify((user, target, hit) => {
  hit.type = user.type1 == Type.Typeless ? user.type2 || user.type3 || user.type1 : user.type1;
});

move(Move.FreezeDry).onEffectiveness((defending, doublings) => (defending == Type.Water ? 1 : doublings));
move(Move.FlyingPress).onEffectiveness((defending, doublings) => doublings + matchup(Type.Flying, defending));

move(Move.CollisionCourse).onPower((user, target, hit) => when(effectivenessOf(hit, target) > 0, X1_33));
move(Move.ElectroDrift).borrow(move(Move.CollisionCourse));

move(Move.FickleBeam).onPower((user, target, hit) => {
  if (!chance(3, 10, Purpose.Power, user, hit.cause)) return X1;
  showMove(user, hit);
  return X2;
});
