// Puts a Gen 9 position on search's board, and adds what only this generation has. It reads no hidden counter.

import { Blow, ENTRY_LOSS, GUARD, POWER, READINESS, SPEED, SUSTAIN, addPokemon, addToField } from '../../search/board';
import { SideFeature, Standing } from '../../search/features';
import { inputs } from '../../search/inputs';
import { Profile, reviewProfile } from '../../search/profiles';
import { Row, lower } from '../../search/row';
import { PLACES } from '../../search/shape';
import { SWITCH_OPTIONS } from '../choice-codes';
import { moveData } from '../data/tables.generated';
import { LOCKS } from '../mechanics/limits';
import { SCREENS } from '../mechanics/sides';
import { atStage, speedOf } from '../mechanics/stats';
import { Side, battle, sideAt, slotAt } from '../state/battle';
import { Mon } from '../state/mon';
import { Category, Field, Flag, Request, SideCondition, Stat, Status, Terrain, Volatile, Weather } from '../terms';
import { placeOfMon } from './places';
import { Measure } from './profile';
import { awaitsMega, climateKey, keyOf } from './rehearsal';

enum Own {
  Terastallized = Standing.Own,
  BadlyPoisoned,
  AwaitsMega,
}

enum Active {
  /** Seven stats each. */
  Rises = 0,
  Drops = 7,
  SubstituteHp = 14,
  ToxicTurns,
  JustEntered,
  MustLeave,
  IsTrapped,
  IsLocked,
  FewMoves,
  HasNoAttack,
  WishComes,
  AttackComes,
  PerishesSoon,
  Volatiles,
}

const VOLATILES: StaticArray<Volatile> = [
  Volatile.Substitute,
  Volatile.ChoiceLock,
  Volatile.Stall,
  Volatile.Confusion,
  Volatile.Taunt,
  Volatile.Encore,
  Volatile.Disable,
  Volatile.HealBlock,
  Volatile.Yawn,
  Volatile.PerishSong,
  Volatile.PartiallyTrapped,
  Volatile.LockedMove,
  Volatile.TwoTurnMove,
  Volatile.MustRecharge,
  Volatile.LeechSeed,
  Volatile.SaltCure,
  Volatile.Curse,
  Volatile.DestinyBond,
  Volatile.FocusEnergy,
  Volatile.GlaiveRush,
  Volatile.Protosynthesis,
  Volatile.QuarkDrive,
  Volatile.Commanded,
  Volatile.Commanding,
  Volatile.Imprison,
  Volatile.MagnetRise,
  Volatile.Truant,
];
/** For each volatile condition, its feature, or 0. */
const FEATURE_OF = memory.data(64);
for (let index = 0; index < VOLATILES.length; index++)
  store<u8>(FEATURE_OF + VOLATILES[index], Active.Volatiles + index);

enum Team {
  Spikes = SideFeature.Own,
  ToxicSpikes,
  StealthRock,
  StickyWeb,
  Reflect,
  LightScreen,
  Tailwind,
  TrickRoom,
  HasTailwind,
  HasTrickRoom,
  MayTerastallize,
  AtPreview,
  MustReplace,
  MidTurn,
  SleepClauseHolds,
  WeatherTurns,
  TerrainTurns,
  BringsFewer,
  Weathers,
  Terrains = Weathers + 4,
}

const LOW_PP = 3;
const SPREAD_LOSS: f32 = 0.75;

function readinessOf(status: Status): f32 {
  return status == Status.Slp ? 0.35 : status == Status.Frz ? 0.25 : status == Status.Par ? 0.75 : 1;
}

function describeStatus(standing: Row, mon: Mon): void {
  const status = <Status>mon.status;
  standing.flag(Standing.Paralyzed, status == Status.Par);
  standing.flag(Standing.Burned, status == Status.Brn);
  standing.flag(Standing.Asleep, status == Status.Slp);
  standing.flag(Standing.Frozen, status == Status.Frz);
  standing.flag(Standing.Poisoned, status == Status.Psn || status == Status.Tox);
  standing.flag(Own.BadlyPoisoned, status == Status.Tox);
  if (status == Status.Slp && mon.sleptByFoe && battle.sleepClause)
    inputs.side(mon.sideIndex).set(Team.SleepClauseHolds, 1);
}

@inline function multiplierAt(stage: i32): f32 {
  return f32(atStage(256, stage)) / 256;
}

function scaleSlots(place: i32, slots: i32, factor: f32): void {
  for (; slots; slots &= slots - 1) POWER.set(4 * place + ctz(slots), POWER.get(4 * place + ctz(slots)) * factor);
}

function describeStages(features: Row, mon: Mon, place: i32): void {
  for (let stat = Stat.Atk; stat <= Stat.Evasion; stat++) {
    const stage = mon.stage(stat);
    features.set((stage > 0 ? Active.Rises : Active.Drops) + stat, Mathf.sqrt(f32(abs(stage)) / 2));
  }
  for (let slot = 0; slot < 4; slot++) {
    const data = moveData(mon.move(slot)),
      stat = data.has(Flag.UsesDefense) ? Stat.Def : data.category == Category.Physical ? Stat.Atk : Stat.Spa;
    if (data.power && !data.has(Flag.UsesTargetAttack)) scaleSlots(place, 1 << slot, multiplierAt(mon.stage(stat)));
  }
  GUARD.set(
    Blow.Physical * PLACES + place,
    GUARD.get(Blow.Physical * PLACES + place) / multiplierAt(mon.stage(Stat.Def)),
  );
  GUARD.set(
    Blow.Special * PLACES + place,
    GUARD.get(Blow.Special * PLACES + place) / multiplierAt(mon.stage(Stat.Spd)),
  );
}

function describeVolatiles(features: Row, mon: Mon): void {
  for (let rest = mon.volatiles; rest; rest &= rest - 1) {
    const feature = <i32>load<u8>(FEATURE_OF + <usize>ctz(rest));
    if (feature) features.set(feature, 1);
  }
  if (mon.is(Volatile.Substitute)) features.set(Active.SubstituteHp, (4 * f32(mon.substituteHp)) / f32(mon.maxHp));
  if (mon.is(Volatile.PerishSong)) features.set(Active.PerishesSoon, 1 / f32(max(mon.timer(Volatile.PerishSong), 1)));
  features.flag(Active.IsLocked, mon.isAny(LOCKS));
}

function describeMenu(features: Row, mon: Mon, place: i32): void {
  const usable = <i32>mon.usableSlots;
  let attacks = false;
  for (let rest = usable; rest; rest &= rest - 1)
    attacks = attacks || moveData(mon.move(ctz(rest))).category != Category.Status;
  scaleSlots(place, 15 & ~usable, 0);
  features.flag(Active.FewMoves, popcnt(usable) < 2);
  features.flag(Active.HasNoAttack, !attacks);
  features.flag(Active.IsTrapped, mon.bench != 0 && !(battle.options(mon.slot) & SWITCH_OPTIONS));
}

function describeActive(mon: Mon, place: i32, profile: Row): void {
  const features = addToField(place, mon.slot),
    slot = slotAt(mon.slot);
  ENTRY_LOSS.set(place, 0);
  SPEED.set(place, f32(speedOf(mon)) * (awaitsMega(mon) ? profile.get(Measure.Speed) / f32(mon.spe) : 1));
  if (mon.boosts) describeStages(features, mon, place);
  if (mon.volatiles) describeVolatiles(features, mon);
  if (battle.request == Request.Move) describeMenu(features, mon, place);
  if (mon.moveActions) scaleSlots(place, <i32>profile.get(Measure.OnlyOnEntry), 0);
  if (mon.status == Status.Tox) features.set(Active.ToxicTurns, lower(f32(mon.statusTurns) / 4, 2));
  features.flag(Active.JustEntered, !mon.moveActions);
  features.flag(Active.MustLeave, mon.exit != 0);
  features.flag(Active.WishComes, slot.wishTurns != 0 || slot.healingWish);
  features.flag(Active.AttackComes, slot.futureTurns != 0);
}

@inline function describeBenched(side: Side, place: i32, profile: Row): void {
  const spikes = side.count(SideCondition.Spikes),
    treads = profile.get(Measure.Treads);
  let loss = f32(side.has(SideCondition.StealthRock)) * profile.get(Measure.RocksLoss),
    speed = profile.get(Measure.Speed);
  if (spikes) loss += treads / (10 - 2 * f32(spikes));
  if (side.has(SideCondition.StickyWeb)) speed *= 1 - treads / 3;
  ENTRY_LOSS.set(place, loss);
  SPEED.set(place, side.has(SideCondition.Tailwind) ? 2 * speed : speed);
}

function describeScreens(side: Side, place: i32): void {
  const veiled = side.has(SideCondition.AuroraVeil),
    left: f32 = battle.doubles ? 0.67 : 0.5;
  if (veiled || side.has(SideCondition.Reflect)) GUARD.set(Blow.Physical * PLACES + place, left);
  if (veiled || side.has(SideCondition.LightScreen)) GUARD.set(Blow.Special * PLACES + place, left);
}

@inline function describeMon<G>(side: Side, mon: Mon, climate: u64): void {
  const place = placeOfMon(mon),
    profile = reviewProfile<G>(place, keyOf(mon, climate)),
    standing = addPokemon(place, mon.hp, mon.maxHp),
    pps = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(mon.pps))),
    moves = i32x4.extend_low_i16x8_u(v128.load64_zero(changetype<usize>(mon), offsetof<Mon>('move0'))),
    low = v128.andnot(i32x4.le_s(pps, i32x4.splat(LOW_PP)), i32x4.eq(moves, i32x4.splat(0)));
  POWER.setLanes(4 * place, v128.and(i32x4.ne(pps, i32x4.splat(0)), f32x4.splat(1)));
  READINESS.set(place, readinessOf(mon.status));
  SUSTAIN.set(place, profile.get(Measure.Drift) + 0.7 * profile.get(Profile.Recovery));
  standing.set(Standing.LowOnPp, f32(popcnt(i32x4.bitmask(low))) / 2);
  standing.flag(Own.Terastallized, mon.tera != 0);
  standing.flag(Own.AwaitsMega, awaitsMega(mon));
  if (mon.status) describeStatus(standing, mon);
  if (battle.doubles) scaleSlots(place, <i32>profile.get(Measure.Spreads), SPREAD_LOSS);
  if ((<i32>side.conditions) & SCREENS) describeScreens(side, place);
  if (mon.active) describeActive(mon, place, profile);
  else describeBenched(side, place, profile);
  if (battle.has(Field.TrickRoom)) SPEED.set(place, -SPEED.get(place));
}

@inline function turnsLeft(turns: i32): f32 {
  return f32(min(turns, 8)) / 4;
}

function describeConditions(features: Row, side: Side): void {
  const veil = side.count(SideCondition.AuroraVeil);
  features.set(Team.Spikes, f32(side.count(SideCondition.Spikes)) / 2);
  features.set(Team.ToxicSpikes, f32(side.count(SideCondition.ToxicSpikes)) / 2);
  features.flag(Team.StealthRock, side.has(SideCondition.StealthRock));
  features.flag(Team.StickyWeb, side.has(SideCondition.StickyWeb));
  features.set(Team.Reflect, turnsLeft(max(veil, side.count(SideCondition.Reflect))));
  features.set(Team.LightScreen, turnsLeft(max(veil, side.count(SideCondition.LightScreen))));
  features.set(Team.Tailwind, turnsLeft(side.count(SideCondition.Tailwind)));
  features.flag(Team.HasTailwind, side.has(SideCondition.Tailwind));
}

function describeField(features: Row): void {
  features.set(Team.TrickRoom, turnsLeft(battle.turnsOf(Field.TrickRoom)));
  features.flag(Team.HasTrickRoom, battle.has(Field.TrickRoom));
  features.flag(Team.AtPreview, battle.request == Request.TeamPreview);
  features.flag(Team.MidTurn, battle.residualDue);
  if (battle.weather) {
    features.set(Team.WeatherTurns, turnsLeft(battle.weatherTurns ? battle.weatherTurns : 8));
    if (<i32>battle.weather <= Weather.Snowscape)
      features.set(Team.Weathers + <i32>battle.weather - Weather.SunnyDay, 1);
  }
  if (battle.terrain) {
    features.set(Team.TerrainTurns, turnsLeft(battle.terrainTurns));
    features.set(Team.Terrains + <i32>battle.terrain - Terrain.ElectricTerrain, 1);
  }
}

export function describe<G>(): void {
  const climate = climateKey();
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index),
      features = inputs.side(index);
    for (let rest = <i32>side.standing; rest; rest &= rest - 1) {
      const mon = side.member(ctz(rest));
      if (mon.hp) describeMon<G>(side, mon, climate);
    }
    if (side.conditions) describeConditions(features, side);
    describeField(features);
    features.flag(Team.MayTerastallize, !side.teraUsed);
    features.flag(Team.MustReplace, battle.request == Request.Switch && battle.options(2 * index) != 0);
    features.flag(Team.BringsFewer, battle.bring != 0 && battle.bring < side.size);
  }
}
