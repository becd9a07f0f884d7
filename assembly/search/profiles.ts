// What each Pokémon can do, and to whom. A generation finds that out by its own rules, and it is kept by the Pokémon's
// key, which covers all that the answers depend on.

import { Blow, living, onSide } from './board';
import { Cache, stir } from './cache';
import { MoveTrait } from './features';
import { gameOf } from './game';
import { inputs } from './inputs';
import { Layers } from './layers';
import { readTraits } from './network';
import { Row, reserve } from './row';
import { MOVE_TRAITS, PLACES, SIDE_PLACES, TRAITS } from './shape';

/** The numbers of a profile. Those of moves are by move slot. */
export enum Profile {
  /** The share of a move's damage to count on: less if it misses, takes two turns or costs the user its life. */
  Reliability = 0,
  /** 1 for an attack with priority. */
  IsQuick = 4,
  Blow = 8,
  /** What its best healing move wins back, as a share of its HP. */
  Recovery = 12,
  /** The generation's own. */
  Own = 13,
  Traits = 20,
  Size = Traits + TRAITS,
}

/** In place of a damage: the move does nothing to this target. */
export const USELESS: f32 = -1;

const PROFILE_CACHE = Cache.of(1024, Profile.Size);
/** The share of full HP that each move of one Pokémon takes from another, and then the same the other way. */
const PAIR_CACHE = Cache.of(1 << 15, 8);

const PROFILES = reserve(PLACES * Profile.Traits);
/** By attacker, move slot and then the defender's member. */
const DAMAGES = reserve(PLACES * 4 * SIDE_PLACES);
const KEYS = memory.data(PLACES * 8, 8);

/** Bit `8 * p1's member + p2's member` is set while that pair is out of date in `DAMAGES`. */
let stalePairs: u64 = 0;
const EVERY_ROW: u64 = 0x0101010101010101;

@inline function keyAt(place: i32): u64 {
  return load<u64>(KEYS + 8 * place);
}
@inline export function profileAt(place: i32): Row {
  return PROFILES.from(place * Profile.Traits);
}
@inline export function blowOf(place: i32, slot: i32): Blow {
  return <Blow>profileAt(place).get(Profile.Blow + slot);
}
/** By the defender's member. */
@inline export function damagesOf(attacker: i32, slot: i32): Row {
  return DAMAGES.from((attacker * 4 + slot) * SIDE_PLACES);
}

/** Call when the weights have changed, or the inputs were wiped. */
export function forgetProfiles(): void {
  memory.fill(KEYS, 0, PLACES * 8);
}

/** Adds a move to a profile in the making. */
export function addMove(profile: Row, slot: i32, traits: Row, blow: Blow): void {
  for (let trait = 0; trait < MOVE_TRAITS; trait++) profile.raise(Profile.Traits + trait, traits.get(trait));
  const drawbacks: f32 =
    (1 - 0.4 * traits.get(MoveTrait.TakesTwoTurns)) *
    (1 - 0.6 * traits.get(MoveTrait.Sacrifices)) *
    (1 - 0.3 * traits.get(MoveTrait.OnlyOnEntry));
  profile.set(Profile.Reliability + slot, (1 - traits.get(MoveTrait.Misses)) * drawbacks);
  profile.set(Profile.IsQuick + slot, traits.get(MoveTrait.StrikesFirst));
  profile.set(Profile.Blow + slot, f32(blow));
  profile.raise(Profile.Recovery, 0.5 * traits.get(MoveTrait.Heals) * (1 - 0.4 * traits.get(MoveTrait.Rests)));
}

function adoptProfile<G>(place: i32, key: u64): void {
  if (!PROFILE_CACHE.has(key)) {
    gameOf<G>().measureProfile(place, PROFILE_CACHE.open(key));
    PROFILE_CACHE.keep(key);
  }
  const profile = PROFILE_CACHE.entry(key);
  profileAt(place).copy(profile, Profile.Traits);
  inputs.traits(place).copy(profile.from(Profile.Traits), TRAITS);
  readTraits<Layers>(place);
  store<u64>(KEYS + 8 * place, key);
  stalePairs |= place < SIDE_PLACES ? u64(255) << u64(8 * place) : EVERY_ROW << u64(place - SIDE_PLACES);
}

/** Brings a Pokémon's profile up to date, and returns it. */
@inline export function reviewProfile<G>(place: i32, key: u64): Row {
  if (key != keyAt(place)) adoptProfile<G>(place, key);
  return profileAt(place);
}

/** What one Pokémon's moves do to another and the other's to it, once the first has taken a form such as Tera, or 0. */
export function pairOf<G>(place: i32, other: i32, form: i32): Row {
  const key = stir(stir(keyAt(place), form), keyAt(other));
  if (!PAIR_CACHE.has(key)) {
    gameOf<G>().measurePair(place, other, form, PAIR_CACHE.open(key));
    PAIR_CACHE.keep(key);
  }
  return PAIR_CACHE.entry(key);
}

/** Call once everyone is on the board. */
export function reviewDamages<G>(): void {
  let wanted: u64 = 0;
  for (let rest = onSide(living, 0); rest; rest &= rest - 1) wanted |= u64(living >> SIDE_PLACES) << u64(8 * ctz(rest));
  for (let rest = wanted & stalePairs; rest; rest &= rest - 1) {
    const first = i32(ctz(rest)) >> 3,
      member = i32(ctz(rest)) & 7,
      pair = pairOf<G>(first, SIDE_PLACES + member, 0);
    for (let slot = 0; slot < 4; slot++) {
      damagesOf(first, slot).set(member, pair.get(slot));
      damagesOf(SIDE_PLACES + member, slot).set(first, pair.get(4 + slot));
    }
  }
  stalePairs &= ~wanted;
}
