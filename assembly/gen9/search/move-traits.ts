// What a move does: read from its data, and seen by having one plain Pokémon use it on another.

import { Cache, stir } from '../../search/cache';
import { MoveTrait } from '../../search/features';
import { Row, higher, lower } from '../../search/row';
import { MOVE_TRAITS } from '../../search/shape';
import { assessRoughly, assessmentAt } from '../analysis/assess';
import { beginTrials, undoTrial } from '../analysis/trial';
import { Item, Move, Species, Type } from '../data/ids.generated';
import { MoveData, moveData } from '../data/tables.generated';
import { drawFrom, drawFromSeed } from '../draw';
import { MoveHook, hasHook } from '../hooks/move';
import { GUARDS, HAZARDS, SCREENS, putSideCondition } from '../mechanics/sides';
import { isSpread } from '../phases/targets';
import { Stages, stageOf, stages } from '../stages';
import { monAt, sideAt, slotAt } from '../state/battle';
import { MON_SIZE } from '../state/layout';
import { Mon, bit } from '../state/mon';
import { Category, Field, Flag, Reach, Roll, SideCondition, Stat, Status, Volatile } from '../terms';
import { resolveMove } from '../turn/own-turns';
import { FOE_SLOT, USER_SLOT, cast, closeRehearsal, openRehearsal, raiseCurtain, rulesKey } from './rehearsal';

const CACHE = Cache.of(4096, MOVE_TRAITS);

/** No type is useless against it, and no one hit fells it. */
const PLAIN = changetype<Mon>(memory.data(MON_SIZE, 16));
PLAIN.species = <u16>Species.Mew;
PLAIN.ownType1 = <u8>Type.Psychic;
PLAIN.level = 50;
PLAIN.maxHp = 1000;
PLAIN.atk = PLAIN.def = PLAIN.spa = PLAIN.spd = PLAIN.spe = 100;
PLAIN.move0 = <u16>Move.Pound;
const WOUNDED = 600;

const RESTRICTIONS: u64 =
  bit(Volatile.Taunt) | bit(Volatile.Encore) | bit(Volatile.Disable) | bit(Volatile.HealBlock) | bit(Volatile.Trapped);
const AFFLICTIONS: u64 =
  bit(Volatile.LeechSeed) | bit(Volatile.SaltCure) | bit(Volatile.PartiallyTrapped) | bit(Volatile.PerishSong);

/** The move hits, and nothing that is left to chance happens. */
function steadyDraw(roll: Roll, n: i32, _key: i32, _cut: i32): i32 {
  return roll == Roll.Acc || roll == Roll.Tie ? 0 : n - 1;
}

@inline function percent(value: u8): f32 {
  return f32(value) / 100;
}
@inline function rise(change: Stages, stat: Stat): f32 {
  return lower(f32(max(stageOf(change, stat), 0)) / 2, 1.5);
}
@inline function drop(change: Stages, stat: Stat): f32 {
  return f32(max(-stageOf(change, stat), 0)) / 2;
}

function noteStatus(traits: Row, status: Status, chance: f32): void {
  if (status == Status.Par) traits.raise(MoveTrait.Paralyzes, chance);
  if (status == Status.Brn) traits.raise(MoveTrait.Burns, chance);
  if (status == Status.Slp) traits.raise(MoveTrait.Sleeps, chance);
  if (status == Status.Frz) traits.raise(MoveTrait.Freezes, chance);
  if (status == Status.Psn || status == Status.Tox) traits.raise(MoveTrait.Poisons, chance);
}

function noteOwnStages(traits: Row, change: Stages, chance: f32): void {
  traits.raise(MoveTrait.RaisesAttack, chance * rise(change, Stat.Atk));
  traits.raise(MoveTrait.RaisesSpecial, chance * rise(change, Stat.Spa));
  traits.raise(MoveTrait.RaisesDefense, chance * (rise(change, Stat.Def) + rise(change, Stat.Spd)));
  traits.raise(MoveTrait.RaisesSpeed, chance * rise(change, Stat.Spe));
  traits.raise(
    MoveTrait.LowersOwn,
    chance * (drop(change, Stat.Atk) + drop(change, Stat.Spa) + drop(change, Stat.Def)),
  );
}

function noteFoeStages(traits: Row, change: Stages, chance: f32): void {
  traits.raise(MoveTrait.LowersOffense, chance * (drop(change, Stat.Atk) + drop(change, Stat.Spa)));
  traits.raise(MoveTrait.LowersDefense, chance * (drop(change, Stat.Def) + drop(change, Stat.Spd)));
  traits.raise(MoveTrait.LowersSpeed, chance * drop(change, Stat.Spe));
}

function readData(traits: Row, data: MoveData): void {
  const isStatus = data.category == Category.Status,
    condition = 1 << (<i32>data.sideCondition),
    locks = data.has(Flag.Recharge) || data.has(Flag.CantUseTwice) || data.has(Flag.FutureMove);
  traits.flag(MoveTrait.IsStatus, isStatus);
  traits.flag(MoveTrait.IsPhysical, data.category == Category.Physical);
  traits.flag(MoveTrait.StrikesFirst, data.priority > 0 && !isStatus);
  traits.flag(MoveTrait.GoesLast, data.priority < 0);
  traits.set(MoveTrait.Misses, data.accuracy ? higher(1 - percent(data.accuracy), 0) : 0);
  traits.set(MoveTrait.Drains, percent(data.drain));
  traits.set(MoveTrait.CostsHp, percent(data.recoil));
  traits.flag(MoveTrait.Screens, (condition & SCREENS) != 0);
  traits.flag(MoveTrait.QuickensSide, data.sideCondition == SideCondition.Tailwind);
  traits.flag(MoveTrait.GuardsSide, (condition & GUARDS) != 0);
  traits.flag(MoveTrait.TwistsSpeed, data.field == Field.TrickRoom);
  traits.flag(MoveTrait.SetsClimate, (data.weather | data.terrain) != 0);
  traits.set(MoveTrait.Flinches, percent(data.flinchChance));
  traits.set(MoveTrait.TakesTwoTurns, data.has(Flag.Charge) ? 1 : locks ? 0.5 : 0);
  traits.flag(MoveTrait.Spreads, isSpread(data.reach));
  traits.flag(MoveTrait.HitsAlly, data.reach == Reach.AllAdjacent);
  traits.flag(MoveTrait.Redirects, data.volatile == Volatile.FollowMe || data.volatile == Volatile.RagePowder);
  traits.flag(MoveTrait.HelpsAlly, data.reach == Reach.AdjacentAlly || data.reach == Reach.Allies);
  traits.flag(MoveTrait.HasCondition, hasHook(data, MoveHook.Try));
  traits.flag(MoveTrait.HitsOften, data.maxHits > 1);
  const chance = percent(data.secondaryChance);
  noteStatus(traits, data.secondaryStatus, chance);
  if (data.has(Flag.SecondaryOnSelf)) noteOwnStages(traits, data.secondaryBoosts, chance);
  else noteFoeStages(traits, data.secondaryBoosts, chance);
}

function watchUser(traits: Row, user: Mon, isStatus: bool): void {
  const gain = f32(user.hp - WOUNDED + <i32>slotAt(USER_SLOT).wishHp) / f32(user.maxHp);
  if (isStatus) traits.set(MoveTrait.Heals, lower(higher(2.5 * gain, 0), 1));
  if (user.hp) traits.raise(MoveTrait.CostsHp, -2 * gain);
  traits.flag(MoveTrait.Sacrifices, !user.hp);
  traits.flag(MoveTrait.Rests, user.status == Status.Slp);
  traits.flag(MoveTrait.Pivots, user.hp != 0 && user.exit != 0);
  traits.flag(MoveTrait.Protects, user.is(Volatile.Protect));
  traits.flag(MoveTrait.Substitutes, user.is(Volatile.Substitute));
  traits.flag(MoveTrait.ClearsHazards, !user.side.has(SideCondition.Spikes));
  traits.flag(MoveTrait.HelpsLater, slotAt(USER_SLOT).wishHp != 0 || slotAt(USER_SLOT).healingWish);
  noteOwnStages(traits, user.boosts, 1);
}

function watchFoe(traits: Row, foe: Mon): void {
  const laid = (<i32>foe.side.conditions) & HAZARDS;
  noteStatus(traits, foe.status, 1);
  if (foe.is(Volatile.Yawn)) traits.raise(MoveTrait.Sleeps, 0.6);
  noteFoeStages(traits, foe.boosts, 1);
  traits.flag(MoveTrait.LaysRocks, foe.side.has(SideCondition.StealthRock));
  traits.flag(MoveTrait.LaysSpikes, (laid & ~(1 << SideCondition.StealthRock)) != 0);
  traits.flag(MoveTrait.UndoesBoosts, monAt(FOE_SLOT) != foe || !foe.stage(Stat.Accuracy));
  traits.flag(MoveTrait.Restricts, foe.isAny(RESTRICTIONS));
  traits.flag(MoveTrait.WearsDown, foe.isAny(AFFLICTIONS));
  traits.flag(MoveTrait.TakesItem, !foe.item);
}

function worksAfter(user: Mon, earlierMoves: u8, id: Move): bool {
  user.moveActions = earlierMoves;
  assessRoughly(USER_SLOT, id, FOE_SLOT);
  undoTrial();
  return !assessmentAt(0).flag;
}

/** The scene gives each kind of move something to work on: a wound, a hazard, a bench, and a foe's item, boost and move. */
function rehearse(traits: Row, id: Move): void {
  openRehearsal(false);
  const user = cast(0, PLAIN),
    foe = cast(1, PLAIN);
  cast(0, PLAIN);
  cast(1, PLAIN);
  user.move0 = <u16>id;
  user.hp = WOUNDED;
  user.spe++;
  foe.item = <u16>Item.Leftovers;
  foe.boosts = stages(Stat.Accuracy, 1);
  foe.lastMove = foe.move0;
  putSideCondition(sideAt(0), SideCondition.Spikes, 1);
  raiseCurtain();

  beginTrials();
  traits.flag(MoveTrait.OnlyOnEntry, worksAfter(user, 0, id) && !worksAfter(user, 1, id));
  drawFrom(steadyDraw);
  resolveMove(USER_SLOT, id, FOE_SLOT);
  drawFromSeed();
  watchUser(traits, user, moveData(id).category == Category.Status);
  watchFoe(traits, foe);
  closeRehearsal();
}

/** Good until the next call. */
export function traitsOfMove(id: Move): Row {
  const key = stir(rulesKey(), id);
  if (!CACHE.has(key)) {
    const traits = CACHE.open(key);
    readData(traits, moveData(id));
    rehearse(traits, id);
    CACHE.keep(key);
  }
  return CACHE.entry(key);
}
