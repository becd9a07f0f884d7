// Puts a Gen 1 position on search's board, and adds what only this generation has. It reads no hidden counter.

import { ENTRY_LOSS, POWER, READINESS, SPEED, SUSTAIN, addPokemon, addToField, placeOf } from '../../search/board';
import { SideFeature, Standing } from '../../search/features';
import { inputs } from '../../search/inputs';
import { Profile, reviewProfile } from '../../search/profiles';
import { Row, lower } from '../../search/row';
import { MOVE_SLOTS, PP_MASK, Rule, Stat, Status, Volatile } from '../constants';
import { Pokemon, Side, battle, cable, foeOf, sideOf } from '../state';
import { keyOf, pokemonIn } from './profile';

enum Own {
  /** The turns of Rest that are left, which everyone knows. */
  RestTurns = Standing.Own,
  RestEnds,
  OutOfPp,
}

enum Active {
  /** Six stats each. */
  Rises = 0,
  Drops = 6,
  SubstituteHp = 12,
  ToxicTurns,
  IsHeld,
  LastDamage,
  /** One for each `Volatile`. */
  Volatiles,
}

enum Team {
  MustReplace = SideFeature.Own,
  SleepClauseHolds,
  FreezeClauseHolds,
}

const LOW_PP: u32 = 3;

function readinessOf(status: i32): f32 {
  if (status & Status.Sleep) return status & Status.Resting ? 0.5 : 0.25;
  return status & Status.Freeze ? 0.02 : status & Status.Paralysis ? 0.75 : 1;
}

function describeStatus(standing: Row, team: Row, status: i32): void {
  const isResting = (status & Status.Resting) != 0,
    isPutToSleep = (status & Status.Sleep) != 0 && !isResting,
    isFrozen = (status & Status.Freeze) != 0;
  standing.flag(Standing.Paralyzed, (status & Status.Paralysis) != 0);
  standing.flag(Standing.Burned, (status & Status.Burn) != 0);
  standing.flag(Standing.Poisoned, (status & Status.Poison) != 0);
  standing.flag(Standing.Asleep, isPutToSleep);
  standing.flag(Standing.Frozen, isFrozen);
  if (isResting) standing.set((status & Status.Sleep) > 1 ? Own.RestTurns : Own.RestEnds, 1);
  if (isPutToSleep && cable.rules & Rule.SleepClause) team.set(Team.SleepClauseHolds, 1);
  if (isFrozen && cable.rules & Rule.FreezeClause) team.set(Team.FreezeClauseHolds, 1);
}

@inline function describePp(standing: Row, pokemon: Pokemon, pps: u32, place: i32): void {
  const left = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(pps & (0x01010101 * PP_MASK)))),
    low = i32x4.bitmask(i32x4.le_s(left, i32x4.splat(LOW_PP))) & pokemon.filledSlots,
    spent = i32x4.eq(left, i32x4.splat(0));
  POWER.setLanes(MOVE_SLOTS * place, v128.andnot(f32x4.splat(1), spent));
  standing.set(Standing.LowOnPp, f32(popcnt(low)) / 2);
  standing.set(Own.OutOfPp, f32(popcnt(i32x4.bitmask(spent) & pokemon.filledSlots)) / 2);
}

function describeActive(side: Side, place: i32): void {
  const features = addToField(place, 2 * <i32>side.player);
  SPEED.set(place, f32(side.spe));
  for (let stat = Stat.Atk; stat <= Stat.Evasion; stat++) {
    const stage = side.stage(stat);
    if (stage) features.set((stage > 0 ? Active.Rises : Active.Drops) + stat, Mathf.sqrt(f32(abs(stage)) / 2));
  }
  for (let rest = side.volatiles; rest; rest &= rest - 1) features.set(Active.Volatiles + ctz(rest), 1);
  if (side.has(Volatile.Substitute)) features.set(Active.SubstituteHp, (4 * f32(side.substituteHp)) / f32(side.maxHp));
  if (side.has(Volatile.Toxic)) features.set(Active.ToxicTurns, lower(f32(side.toxicCount) / 4, 2));
  features.flag(Active.IsHeld, foeOf(side).has(Volatile.Trapping));
  features.set(Active.LastDamage, lower(f32(battle.lastDamage) / f32(side.maxHp), 1));
}

@inline function describePokemon<G>(side: Side, place: i32): void {
  const pokemon = pokemonIn(place),
    status = <i32>pokemon.status,
    profile = reviewProfile<G>(place, keyOf(place)),
    standing = addPokemon(place, pokemon.hp, pokemon.maxHp),
    drain: f32 = status & (Status.Burn | Status.Poison) ? 0.0625 : 0;
  ENTRY_LOSS.set(place, 0);
  READINESS.set(place, readinessOf(status));
  SUSTAIN.set(place, 0.7 * profile.get(Profile.Recovery) * READINESS.get(place) - drain);
  SPEED.set(place, f32(status & Status.Paralysis ? pokemon.baseSpe >> 2 : pokemon.baseSpe));
  describePp(standing, pokemon, pokemon == side ? side.pp : pokemon.partyPp, place);
  if (status) describeStatus(standing, inputs.side(side.player), status);
  if (pokemon == side) describeActive(side, place);
}

export function describe<G>(): void {
  for (let player = 0; player < 2; player++) {
    const side = sideOf(player);
    for (let rest = <i32>side.standing; rest; rest &= rest - 1) describePokemon<G>(side, placeOf(player, ctz(rest)));
    inputs.side(player).flag(Team.MustReplace, !side.hp);
  }
}
