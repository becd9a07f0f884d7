// A custom field. While it lasts it may keep a built-in weather, terrain or room in force.

import { causeOf, idOf, kindOf } from '../causes';
import { CUSTOM_FIELD_CAPACITY } from '../custom/constants';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { battle } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { CauseKind, ENDLESS } from '../terms';
import { clearTerrain, clearWeather, endField, setTerrain, setWeather, startField } from './field';

@unmanaged
export class CustomField {
  /** The cause that names what it borrows, or 0. */
  like: u16;
  /** 0 for no end. */
  turns: u16;
}

@lazy const CUSTOM_FIELDS = memory.data(CUSTOM_FIELD_CAPACITY * offsetof<CustomField>(), 2);

export function customField(id: i32): CustomField {
  return changetype<CustomField>(CUSTOM_FIELDS + id * offsetof<CustomField>());
}

/** Replaces the custom field, or with 0 ends it. Returns false if that changes nothing. */
export function changeField(id: i32, source: Mon = NOBODY): bool {
  const old = <i32>battle.fieldEffect;
  if (id == old) return false;
  battle.fieldEffect = <u8>id;
  battle.fieldEffectTurns = <u8>customField(id).turns;
  battle.fieldEffectState = 0;
  if (old) emit(EventKind.FieldEnd, NOBODY, causeOf(CauseKind.FieldEffect, old));
  giveBack(customField(old).like);
  if (id) emit(EventKind.FieldStart, NOBODY, causeOf(CauseKind.FieldEffect, id), 0, 0, source);
  borrow(customField(id).like, battle.fieldEffectTurns, source);
  return true;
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
