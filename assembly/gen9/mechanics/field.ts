// Weather, terrain and the conditions of the whole field.

import { Cause, byField, byTerrain, byWeather } from '../causes';
import { CUSTOM_FIELD } from '../custom/constants';
import { Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { anyoneListens, ask, hasTrait, listens, tellAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { refreshAll } from '../hooks/refresh';
import { Trait } from '../hooks/trait';
import { scratch } from '../scratch';
import { battle } from '../state/battle';
import { actives, first } from '../state/lineup';
import { Mon, NOBODY } from '../state/mon';
import { Field, Terrain, Weather } from '../terms';
import { changeField } from './custom-field';
import { isGrounded } from './types';

const USUAL_TURNS = 5;
const EXTENDED_TURNS = 8;

function isWeatherSuppressed(): bool {
  for (let rest = actives(); rest; rest >>= 8) {
    if (listens(first(rest), Hook.SuppressWeather) && !first(rest).abilityEnding) return true;
  }
  return false;
}

/** The weather in force: none under Air Lock or Cloud Nine. */
@inline export function weather(): Weather {
  return battle.weather && anyoneListens(Hook.SuppressWeather) && isWeatherSuppressed() ? Weather.None : battle.weather;
}

@inline export function isSun(kind: Weather): bool {
  return kind == Weather.SunnyDay || kind == Weather.DesolateLand;
}
@inline export function isRain(kind: Weather): bool {
  return kind == Weather.RainDance || kind == Weather.PrimordialSea;
}
@inline export function isPrimal(kind: Weather): bool {
  return <u32>(kind - Weather.DesolateLand) <= <u32>(Weather.DeltaStream - Weather.DesolateLand);
}
@inline export function isWintry(kind: Weather): bool {
  return kind == Weather.Snowscape || kind == Weather.Hail;
}

/** The weather that one Pokémon feels: no sun or rain under a Utility Umbrella. */
export function weatherFor(mon: Mon): Weather {
  const kind = weather();
  return hasTrait(mon, Trait.IgnoresSunAndRain) && (isSun(kind) || isRain(kind)) ? Weather.None : kind;
}

@inline export function isSunnyFor(mon: Mon): bool {
  return isSun(weatherFor(mon));
}
@inline export function isRainyFor(mon: Mon): bool {
  return isRain(weatherFor(mon));
}

/** How long the weather, terrain or screen that a cause names lasts, when this Pokémon brings it. */
export function turnsFrom(source: Mon, what: Cause): i32 {
  return ask(source, Hook.Prolongs, what) ? EXTENDED_TURNS : USUAL_TURNS;
}

export function setWeather(kind: Weather, source: Mon, cause: Cause): bool {
  if (<i32>battle.weather == kind) return false;
  if (isPrimal(battle.weather) && !isPrimal(kind)) {
    if (source.exists && cause) emitAside(EventKind.Fail, source, cause, 0, byWeather(battle.weather));
    return false;
  }
  battle.weather = <u8>kind;
  battle.weatherSource = source.id;
  battle.weatherTurns = <u8>(isPrimal(kind) ? 0 : turnsFrom(source, byWeather(kind)));
  emit(EventKind.Weather, NOBODY, byWeather(kind), 0, cause, source);
  tellAll(Hook.FieldChange, byWeather(kind));
  return true;
}

export function clearWeather(): void {
  if (!battle.weather) return;
  battle.weather = battle.weatherTurns = battle.weatherSource = 0;
  emit(EventKind.Weather);
  tellAll(Hook.FieldChange, byWeather(Weather.None));
}

/** Whether this terrain is in force and reaches the Pokémon. */
@inline export function onTerrain(mon: Mon, terrain: Terrain): bool {
  return <i32>battle.terrain == terrain && !mon.hiding && isGrounded(mon);
}

export function setTerrain(terrain: Terrain, source: Mon, cause: Cause): bool {
  if (<i32>battle.terrain == terrain) return false;
  battle.terrain = <u8>terrain;
  battle.terrainTurns = <u8>turnsFrom(source, byTerrain(terrain));
  emit(EventKind.FieldStart, NOBODY, byTerrain(terrain), 0, cause, source);
  tellAll(Hook.FieldChange, byTerrain(terrain));
  return true;
}

export function clearTerrain(): void {
  if (!battle.terrain) return;
  emit(EventKind.FieldEnd, NOBODY, byTerrain(battle.terrain));
  battle.terrain = battle.terrainTurns = 0;
  tellAll(Hook.FieldChange, byTerrain(Terrain.None));
}

@inline function isRoom(field: Field): bool {
  return field == Field.TrickRoom || field == Field.WonderRoom || field == Field.MagicRoom;
}

/** These run out without a word, after all else at the end of a turn. */
@inline export function isFleeting(field: Field): bool {
  return field >= Field.FairyLock && field <= Field.IonDeluge;
}

/** Starting a room that is already there ends it. */
export function startField(field: Field, source: Mon): bool {
  if (field >= CUSTOM_FIELD) return changeField(field - CUSTOM_FIELD, source);
  if (battle.has(field)) {
    if (!isRoom(field)) return false;
    endField(field);
    return true;
  }
  battle.setTurns(field, field == Field.FairyLock ? 2 : field == Field.IonDeluge ? 1 : USUAL_TURNS);
  emit(isFleeting(field) ? EventKind.FieldActivate : EventKind.FieldStart, NOBODY, byField(field), 0, 0, source);
  if (field == Field.MagicRoom) refreshAll();
  tellAll(Hook.FieldChange, byField(field));
  return true;
}

export function endField(field: Field): void {
  battle.setTurns(field, 0);
  if (!isFleeting(field)) emit(EventKind.FieldEnd, NOBODY, byField(field));
  if (field == Field.MagicRoom) refreshAll();
}

/** The weather that the move in progress finds around a Pokémon. For a user with Mega Sol it is always sunny. */
export function weatherInMove(mon: Mon): Weather {
  return hasTrait(scratch.hit.user, Trait.MovesInSun) ? Weather.SunnyDay : weatherFor(mon);
}

/** Normal for a weather that has no type. */
export function typeOfWeather(kind: Weather): Type {
  if (kind == Weather.None || kind == Weather.DeltaStream) return Type.Normal;
  return isSun(kind) ? Type.Fire : isRain(kind) ? Type.Water : kind == Weather.Sandstorm ? Type.Rock : Type.Ice;
}

export function typeOfTerrain(terrain: Terrain): Type {
  if (terrain == Terrain.ElectricTerrain) return Type.Electric;
  return terrain == Terrain.GrassyTerrain ? Type.Grass : terrain == Terrain.MistyTerrain ? Type.Fairy : Type.Psychic;
}
