// A position in the terms that both generations share. A generation fills it in, and the features are worked out from it.

import { Standing } from './features';
import { NO_PLACE, inputs } from './inputs';
import { Row, reserve } from './row';
import { ACTIVE_FEATURES, MENUS, PLACES, SIDE_FEATURES, SIDE_PLACES, STANDING_FEATURES } from './shape';

/** Which of a defender's `GUARD`s a move meets. */
export enum Blow {
  Physical,
  Special,
  Fixed,
}

// By place.
/** The share that is left; 0 for a place that is empty. */
export const HP = reserve(PLACES);
/** The share that it would lose on the way in. */
export const ENTRY_LOSS = reserve(PLACES);
/** The higher goes first. */
export const SPEED = reserve(PLACES);
/** The share of turns on which its status lets it act. */
export const READINESS = reserve(PLACES);
/** The share of its HP that it can win back in a turn, less what it loses in each. */
export const SUSTAIN = reserve(PLACES);
/** By `Blow` and then place: what stages and screens make of the damage that it takes. */
export const GUARD = reserve(3 * PLACES);
/** By place and then move slot: what stages and status make of the damage; 0 for a move that it cannot use. */
export const POWER = reserve(4 * PLACES);

/** A bit for each place that holds a Pokémon with HP left, and for each of those on the field. */
export let living = 0;
export let fielded = 0;

@inline export function placeOf(side: i32, member: i32): i32 {
  return side * SIDE_PLACES + member;
}
@inline export function sideOfPlace(place: i32): i32 {
  return place >> 3;
}
/** Those of a mask of places that are on one side. */
@inline export function onSide(places: i32, side: i32): i32 {
  return places & (255 << (side * SIDE_PLACES));
}
@inline export function foesOfPlace(places: i32, place: i32): i32 {
  return onSide(places, sideOfPlace(place) ^ 1);
}

export function clearBoard(): void {
  living = fielded = 0;
  HP.clear(PLACES);
  for (let at = 0; at < 3 * PLACES; at += 4) GUARD.setLanes(at, f32x4.splat(1));
  for (let slot = 0; slot < MENUS; slot++) inputs.setOccupant(slot, NO_PLACE);
  inputs.side(0).clear(2 * SIDE_FEATURES);
}

/** Puts a Pokémon on the board, and returns its `Standing` features. */
@inline export function addPokemon(place: i32, hp: i32, maxHp: i32): Row {
  living |= 1 << place;
  HP.set(place, f32(hp) / f32(maxHp));
  const standing = inputs.standing(place);
  standing.from(Standing.IsActive).clear(STANDING_FEATURES - Standing.IsActive);
  return standing;
}

/** Says that it stands in a slot, and returns the slot's features. */
@inline export function addToField(place: i32, slot: i32): Row {
  fielded |= 1 << place;
  inputs.setOccupant(slot, place);
  inputs.standing(place).set(Standing.IsActive, 1);
  const features = inputs.active(slot);
  features.clear(ACTIVE_FEATURES);
  return features;
}
