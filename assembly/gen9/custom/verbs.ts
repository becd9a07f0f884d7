// What custom content can ask of the engine and do to a battle. Pokémon cross by id.

import { Cause, byItem } from '../causes';
import { Ability, Item, Move, Species } from '../data/ids.generated';
import { abilityData, itemData, speciesData, unlockData } from '../data/tables.generated';
import { chance, drawFromSeed } from '../draw';
import { bindToItsHolders } from '../effects/items/mega-stones';
import { EventKind, Purpose } from '../event-kinds';
import { emit, recording } from '../events';
import { condition } from '../hooks/condition';
import { isBroken, noteBlock } from '../hooks/dispatch';
import { ability, item } from '../hooks/effect';
import { move } from '../hooks/move';
import { refreshAll } from '../hooks/refresh';
import { boost } from '../mechanics/boosts';
import { changeField } from '../mechanics/custom-field';
import { clearTerrain, clearWeather, setTerrain, setWeather, weather } from '../mechanics/field';
import { changeForme } from '../mechanics/formes';
import { heal, hurt } from '../mechanics/health';
import { eatItem, endItem, isBerry, isLocked, removeItem, setItem, useItem } from '../mechanics/items';
import { cure, inflict } from '../mechanics/status';
import { isGrounded } from '../mechanics/types';
import { addVolatile, removeVolatile } from '../mechanics/volatiles';
import { X1, chain } from '../modifiers';
import { clearScratch } from '../scratch';
import { Stages } from '../stages';
import { battle } from '../state/battle';
import { UNLOCK_CAPACITY } from '../state/layout';
import { monById } from '../state/mon';
import { giveTimer } from '../state/volatiles';
import { AbilityFlag, ItemFlag, SpeciesFlag, Status, Terrain, Volatile, Weather } from '../terms';
import { LARGEST_MULTIPLIER } from './constants';

export function borrowAbility(id: Ability, from: Ability): void {
  ability(id).borrow(ability(from));
}
export function borrowItem(id: Item, from: Item): void {
  item(id).borrow(item(from));
}
export function borrowMove(id: Move, from: Move): void {
  move(id).borrow(move(from));
}

/** Returns false if it needs a timer and none is left. */
export function defineVolatile(volatile: Volatile, turns: i32, passed: bool): bool {
  if (turns && !giveTimer(volatile)) return false;
  const rules = condition(volatile).announced();
  if (turns) rules.lasts(turns);
  if (!passed) rules.notPassed();
  return true;
}

/** Call for one item's holders in a row, with `isFirst` for the first. Returns false if there is no room. */
export function defineMega(stone: Item, holder: Species, forme: Species, isFirst: bool): bool {
  let row = 1;
  while (unlockData(row).item) row++;
  // The last row stays empty, to end the one before it.
  if (row >= UNLOCK_CAPACITY - 1) return false;
  unlockData(row).item = <u16>stone;
  unlockData(row).holder = <u16>holder;
  unlockData(row).forme = <u16>forme;
  if (isFirst) itemData(stone).firstUnlock = <u8>row;
  itemData(stone).flags = <u16>ItemFlag.MegaStone;
  speciesData(forme).flags |= <u8>SpeciesFlag.Empowered;
  bindToItsHolders(stone);
  return true;
}

export function listenToCallbacks(): void {
  battle.scripted = true;
  refreshAll();
}

/** None while it is suppressed, or ignored by the move in progress. */
export function abilityInForce(id: i32): Ability {
  const mon = monById(id);
  return !mon.liveAbility || (isBroken(mon) && abilityData(mon.ability).flags & AbilityFlag.Breakable)
    ? Ability.None
    : mon.ability;
}

/** Says whose failure check has stopped the move. */
export function blame(id: i32, cause: Cause): void {
  noteBlock(monById(id), cause);
}

export function isMemberGrounded(id: i32): bool {
  return isGrounded(monById(id));
}
export function weatherInForce(): Weather {
  return weather();
}
export function drawChance(times: i32, n: i32, id: i32, cause: Cause): bool {
  return chance(times, n, Purpose.Activation, monById(id), cause);
}

export function hurtMember(id: i32, amount: i32, source: i32, cause: Cause): i32 {
  return hurt(monById(id), amount, monById(source), cause);
}
export function healMember(id: i32, amount: i32, source: i32, cause: Cause): i32 {
  return heal(monById(id), amount, monById(source), cause);
}
export function boostMember(id: i32, change: Stages, source: i32, cause: Cause): bool {
  return boost(monById(id), change, monById(source), cause);
}
export function afflictMember(id: i32, status: Status, source: i32, cause: Cause): bool {
  return inflict(monById(id), status, monById(source), cause);
}
export function cureMember(id: i32, cause: Cause): bool {
  return cure(monById(id), cause);
}
export function addToMember(id: i32, volatile: Volatile, source: i32, cause: Cause): bool {
  return monById(id).active && addVolatile(monById(id), volatile, monById(source), cause);
}
export function removeFromMember(id: i32, volatile: Volatile): bool {
  return removeVolatile(monById(id), volatile);
}

/** A Berry is eaten, with its effect. */
export function useMembersItem(id: i32): bool {
  const mon = monById(id);
  return isBerry(mon.item) ? eatItem(mon, true) : useItem(mon);
}

/** Returns false if that changes nothing, or the item is bound to its holder. */
export function changeMembersItem(id: i32, held: Item, cause: Cause): bool {
  const mon = monById(id);
  if (!mon.hp || !mon.active || <i32>mon.item == held || isLocked(mon.item, mon, mon)) return false;
  if (mon.item) emit(EventKind.EndItem, mon, mon.itemCause, 0, cause);
  if (!held) return removeItem(mon) != Item.None;
  endItem(mon);
  emit(EventKind.Item, mon, byItem(held), 0, cause);
  return setItem(mon, held);
}

export function isRecording(): bool {
  return recording;
}

export function say(text: i32, id: i32, cause: Cause): void {
  emit(EventKind.Message, monById(id), 0, text, cause);
}

export function reshapeMember(id: i32, species: Species, permanent: bool, cause: Cause): void {
  changeForme(monById(id), species, cause, permanent);
}

export function changeWeather(kind: Weather, source: i32, cause: Cause): void {
  if (kind) setWeather(kind, monById(source), cause);
  else clearWeather();
}

export function changeTerrain(kind: Terrain, source: i32, cause: Cause): void {
  if (kind) setTerrain(kind, monById(source), cause);
  else clearTerrain();
}

export function changeCustomField(id: i32, source: i32): void {
  changeField(id, monById(source));
}

/** Drops what a callback's exception left half done outside the state. */
export function abandonStep(): void {
  clearScratch();
  drawFromSeed();
}

/** Chains a callback's multiplier on to a modifier, rounding as the game does between its own. */
export function chainMultiplier(total: i32, multiplier: f64): i32 {
  return min(chain(total, <i32>nearest(multiplier * X1)), LARGEST_MULTIPLIER * X1);
}
