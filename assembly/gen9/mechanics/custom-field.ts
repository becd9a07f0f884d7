// Changes of custom field. While one lasts it may keep a built-in weather, terrain or room in force.

import { idOf, kindOf } from '../causes';
import { Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { currentField, customField, fieldCause, isFieldUppermost, runField } from '../hooks/custom-field';
import { tellAll } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { battle } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { CauseKind, ENDLESS } from '../terms';
import { clearTerrain, clearWeather, endField, setTerrain, setWeather, startField, typeOfTerrain } from './field';

/**
 * Starts a custom field in the place of the one in force, which is kept beneath if the new one covers it. With 0, ends the
 * one in force, and brings back any beneath. Returns false if that changes nothing.
 */
export function changeField(id: i32, source: Mon = NOBODY, covers: bool = false, turns: i32 = 0): bool {
  if (id == <i32>battle.fieldEffect) return false;
  if (!id) {
    const beneath = <i32>(<u16>battle.fieldsBeneath);
    battle.fieldsBeneath >>= 16;
    replaceField(beneath & 255, beneath >> 8, NOBODY);
    return true;
  }
  if (battle.fieldEffect && (covers || customField(id).covers))
    battle.fieldsBeneath = (battle.fieldsBeneath << 16) | ((<u64>battle.fieldEffectTurns) << 8) | battle.fieldEffect;
  replaceField(id, turns || <i32>customField(id).turns, source);
  return true;
}

function replaceField(id: i32, turns: i32, source: Mon): void {
  const old = currentField(),
    field = customField(id);
  if (battle.fieldEffect) emit(EventKind.FieldEnd, NOBODY, fieldCause());
  battle.fieldEffect = <u8>id;
  battle.fieldEffectTurns = <u8>turns;
  battle.fieldEffectState = battle.fieldCounters = 0;
  giveBack(old.like);
  if (id) emit(EventKind.FieldStart, NOBODY, fieldCause(), 0, 0, source);
  borrow(field.like, <u8>turns, source);
  if (old.type | field.type) tellAll(Hook.FieldChange, fieldCause());
  runField(Moment.Start, NOBODY);
}

/** The type of the ground, for Camouflage and Mimicry; `Type.None` if it has none. */
export function groundType(): Type {
  if (currentField().type && isFieldUppermost()) return currentField().type;
  return battle.terrain ? typeOfTerrain(battle.terrain) : Type.None;
}

/** Starts the field that a new battle has been given. */
export function openOnField(): void {
  const id = battle.fieldEffect;
  battle.fieldEffect = 0;
  changeField(id);
}

function borrow(like: i32, turns: u8, source: Mon): void {
  const kind = kindOf(like),
    id = idOf(like);
  if (kind == CauseKind.Weather) {
    setWeather(id, source, 0);
    if (battle.weather == id) battle.weatherTurns = turns;
  } else if (kind == CauseKind.Terrain) {
    setTerrain(id, source, 0);
    battle.terrainTurns = turns;
  } else if (kind == CauseKind.Field) {
    if (!battle.has(id)) startField(id, source);
    battle.setTurns(id, turns ? turns : ENDLESS);
  }
}

function giveBack(like: i32): void {
  const kind = kindOf(like),
    id = idOf(like);
  if (kind == CauseKind.Weather && battle.weather == id) clearWeather();
  else if (kind == CauseKind.Terrain && battle.terrain == id) clearTerrain();
  else if (kind == CauseKind.Field && battle.has(id)) endField(id);
}
