// What a Pokémon can do, found by rehearsing its entry, the end of a turn and its exit, and what its moves do to another.

import { Blow } from '../../search/board';
import { MoveTrait } from '../../search/features';
import { addMove, Profile, USELESS } from '../../search/profiles';
import { Row } from '../../search/row';
import { MOVE_TRAITS } from '../../search/shape';
import { MIDDLE_ROLL, assessRoughly, assessmentAt } from '../analysis/assess';
import { Z_POWERED } from '../analysis/limits';
import { beginTrials, undoTrial } from '../analysis/trial';
import { TERASTALLIZE, ULTRA, Z_MOVE } from '../choice-codes';
import { Ability, Item, Move } from '../data/ids.generated';
import { itemData, MoveData, moveData } from '../data/tables.generated';
import { run } from '../hooks/dispatch';
import { ability, Effect, item } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { hasHook, MoveHook } from '../hooks/move';
import { megaEvolve } from '../mechanics/mega-evolution';
import { putSideCondition } from '../mechanics/sides';
import { speedOf } from '../mechanics/stats';
import { terastallize } from '../mechanics/terastallization';
import { zMoveOf } from '../mechanics/unlocks';
import { arrive } from '../position';
import { Mon } from '../state/mon';
import { Category, Flag, ItemFlag, SideCondition, Stat, Status } from '../terms';
import { enter } from '../turn/entry';
import { runResidual } from '../turn/residual';
import { traitsOfMove } from './move-traits';
import { monInPlace } from './places';
import { awaitsMega, cast, climateKey, closeRehearsal, openRehearsal, raiseCurtain, USER_SLOT } from './rehearsal';

/** What a Gen 9 profile keeps besides. */
export enum Measure {
  Speed = Profile.Own,
  /** The share of its HP that it gains at the end of a turn. */
  Drift,
  RocksLoss,
  /** 1 if hazards on the ground reach it. */
  Treads,
  /** Masks of move slots. */
  OnlyOnEntry,
  Spreads,
}

enum Trait {
  Hp = MOVE_TRAITS,
  /** And the four other stats. */
  Attack,
  Drift = Attack + 5,
  RocksLoss,
  Treads,
  Intimidates,
  BringsClimate,
  BoostsOnEntry,
  Quickens,
  AfflictsItself,
  HealsOnLeaving,
  CuresOnLeaving,
  HasItem,
  HasChoiceItem,
  HasBerry,
  IgnoresBoosts,
  AbilityHooks,
}

// When an ability or an item acts says much of what it does. What it does to damage is in the pairs already.
const ABILITY_HOOKS: StaticArray<Hook> = [
  Hook.Priority,
  Hook.Speed,
  Hook.Endure,
  Hook.HitTaken,
  Hook.HitDealt,
  Hook.DamageTaken,
  Hook.Absorb,
  Hook.KnockOut,
  Hook.IndirectDamage,
  Hook.BlocksStatus,
  Hook.GuardsStats,
  Hook.AfterEachBoost,
  Hook.CancelsMove,
  Hook.Redirects,
  Hook.Traps,
  Hook.AnyAttack,
  Hook.AnyDefense,
  Hook.ChangeBoost,
  Hook.FieldChange,
  Hook.Immune,
];
const ITEM_HOOKS: StaticArray<Hook> = [
  Hook.Endure,
  Hook.HitTaken,
  Hook.AfterUse,
  Hook.DamageTaken,
  Hook.GuardsStats,
  Hook.DisableMoves,
  Hook.Update,
  Hook.Immune,
];

/** Stands for the damage of a hit that a disguise takes, since the next will not be. */
const MASKED_HIT: f32 = 0.25;

function blowOfMove(data: MoveData): Blow {
  if (hasHook(data, MoveHook.FixedDamage) || data.has(Flag.Ohko)) return Blow.Fixed;
  return data.category == Category.Physical || data.has(Flag.HitsDefense) ? Blow.Physical : Blow.Special;
}

function noteHooks(traits: Row, effect: Effect, hooks: StaticArray<Hook>): void {
  for (let index = 0; index < hooks.length; index++) traits.flag(index, effect.handler(hooks[index]) != 0);
}

function readBuild(traits: Row, mon: Mon): void {
  const scale: f32 = 1 / (3 * f32(mon.level) + 10),
    flags = <i32>itemData(mon.item).flags;
  traits.set(Trait.Hp, f32(mon.maxHp) * scale - 1);
  for (let stat = Stat.Atk; stat <= Stat.Spe; stat++)
    traits.set(Trait.Attack + stat, f32(mon.stat(stat)) * scale - 0.8);
  traits.flag(Trait.HasItem, mon.item != 0);
  traits.flag(Trait.HasChoiceItem, (flags & ItemFlag.IsChoice) != 0);
  traits.flag(Trait.HasBerry, (flags & ItemFlag.IsBerry) != 0);
  traits.flag(Trait.IgnoresBoosts, mon.abilityActsAs == Ability.Unaware);
  noteHooks(traits.from(Trait.AbilityHooks), ability(mon.ability), ABILITY_HOOKS);
  noteHooks(traits.from(Trait.AbilityHooks + ABILITY_HOOKS.length), item(mon.item), ITEM_HOOKS);
}

@inline function gainSince(mon: Mon, hp: i32): f32 {
  return f32(mon.hp - hp) / f32(mon.maxHp);
}

function lossOnEntry(mon: Mon, hazard: SideCondition): f32 {
  const hp = mon.hp;
  putSideCondition(mon.side, hazard, 1);
  enter(1 << USER_SLOT);
  return -gainSince(mon, hp);
}

function rehearseEntry(profile: Row, traits: Row, mon: Mon, foe: Mon): void {
  const climate = climateKey();
  profile.set(Measure.RocksLoss, lossOnEntry(mon, SideCondition.StealthRock));
  traits.flag(Trait.Intimidates, foe.stage(Stat.Atk) < 0);
  traits.flag(Trait.BringsClimate, climateKey() != climate);
  traits.flag(Trait.BoostsOnEntry, mon.boosts != 0 || mon.volatiles != 0);
  undoTrial();
  profile.flag(Measure.Treads, lossOnEntry(mon, SideCondition.Spikes) > 0);
  traits.set(Trait.RocksLoss, 4 * profile.get(Measure.RocksLoss));
  traits.set(Trait.Treads, profile.get(Measure.Treads));
}

function rehearseMega(traits: Row, mon: Mon): void {
  const climate = climateKey();
  megaEvolve(mon);
  traits.flag(Trait.BringsClimate, climateKey() != climate);
  beginTrials();
}

function rehearseStay(profile: Row, traits: Row, mon: Mon): void {
  const hp = (mon.hp = max((mon.maxHp * 5) >> 3, 1)),
    status = mon.status;
  mon.activeTurns = 1;
  runResidual();
  profile.set(Measure.Drift, gainSince(mon, hp));
  traits.set(Trait.Drift, 8 * gainSince(mon, hp));
  traits.flag(Trait.Quickens, mon.stage(Stat.Spe) > 0);
  traits.flag(Trait.AfflictsItself, mon.status != status);
  undoTrial();
  mon.hp = hp;
  mon.status = <u8>Status.Brn;
  run(mon, Hook.SwitchOut);
  traits.set(Trait.HealsOnLeaving, 3 * gainSince(mon, hp));
  traits.flag(Trait.CuresOnLeaving, !mon.status);
}

export function measureProfile(place: i32, profile: Row): void {
  const real = monInPlace(place),
    traits = profile.from(Profile.Traits);
  for (let slot = 0; slot < 4; slot++) {
    if (!real.move(slot)) continue;
    const move = traitsOfMove(real.move(slot));
    addMove(profile, slot, move, blowOfMove(moveData(real.move(slot))));
    profile.add(Measure.OnlyOnEntry, move.get(MoveTrait.OnlyOnEntry) * f32(1 << slot));
    profile.add(Measure.Spreads, move.get(MoveTrait.Spreads) * f32(1 << slot));
  }

  const evolves = awaitsMega(real);
  openRehearsal(true);
  const mon = cast(0, real),
    foe = cast(1, real);
  foe.ability = <u16>Ability.None;
  foe.item = <u16>Item.None;
  foe.status = <u8>Status.None;
  raiseCurtain();
  beginTrials();
  rehearseEntry(profile, traits, mon, foe);
  undoTrial();
  if (evolves) rehearseMega(traits, mon);
  readBuild(traits, mon);
  rehearseStay(profile, traits, mon);
  undoTrial();
  arrive(false);
  profile.set(Measure.Speed, f32(speedOf(mon)));
  closeRehearsal();
}

function shareTaken(user: Mon, id: Move, target: Mon): f32 {
  assessRoughly(user.slot, id, target.slot);
  undoTrial();
  const assessment = assessmentAt(0);
  if (assessment.flag) return USELESS;
  let damage = 0;
  for (let hit = 0; hit < <i32>assessment.hits; hit++) damage += load<u16>(assessment.rollsOf(hit) + 2 * MIDDLE_ROLL);
  const critical: f32 = assessment.critOdds ? 0.5 / f32(assessment.critOdds) : 0;
  return assessment.hits && !damage ? MASKED_HIT : ((1 + critical) * f32(damage)) / f32(target.maxHp);
}

function withForm(user: Mon, id: Move, form: i32): Move {
  return form == Z_MOVE && zMoveOf(user, id) ? id | Z_POWERED : id;
}

export function measurePair(place: i32, other: i32, form: i32, pair: Row): void {
  const oneEvolves = awaitsMega(monInPlace(place)),
    twoEvolves = awaitsMega(monInPlace(other));
  openRehearsal(true);
  const one = cast(0, monInPlace(place)),
    two = cast(1, monInPlace(other));
  raiseCurtain();
  arrive(false);
  if (form == TERASTALLIZE) terastallize(one);
  if (oneEvolves || form == ULTRA) megaEvolve(one);
  if (twoEvolves) megaEvolve(two);
  beginTrials();
  for (let slot = 0; slot < 4; slot++) {
    pair.set(slot, one.move(slot) ? shareTaken(one, withForm(one, one.move(slot), form), two) : USELESS);
    pair.set(4 + slot, two.move(slot) ? shareTaken(two, two.move(slot), one) : USELESS);
  }
  closeRehearsal();
}
