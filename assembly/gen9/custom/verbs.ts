// What custom content can ask of the engine and do to a battle. Pokémon cross by id.

import { Cause } from '../causes';
import { Ability, Item, Move, Species } from '../data/ids.generated';
import { abilityData } from '../data/tables.generated';
import { chance, drawFromSeed } from '../draw';
import { Purpose } from '../event-kinds';
import { isBroken, noteBlock } from '../hooks/dispatch';
import { ability, item } from '../hooks/effect';
import { move } from '../hooks/move';
import { refreshAll } from '../hooks/refresh';
import { boost } from '../mechanics/boosts';
import { changeField } from '../mechanics/custom-field';
import { clearTerrain, clearWeather, setTerrain, setWeather, weather } from '../mechanics/field';
import { changeForme } from '../mechanics/formes';
import { heal, hurt } from '../mechanics/health';
import { cure, inflict } from '../mechanics/status';
import { isGrounded } from '../mechanics/types';
import { clearScratch } from '../scratch';
import { Stages } from '../stages';
import { battle } from '../state/battle';
import { monById } from '../state/mon';
import { AbilityFlag, Status, Terrain, Weather } from '../terms';

export function borrowAbility(id: Ability, from: Ability): void {
  ability(id).borrow(ability(from));
}
export function borrowItem(id: Item, from: Item): void {
  item(id).borrow(item(from));
}
export function borrowMove(id: Move, from: Move): void {
  move(id).borrow(move(from));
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
