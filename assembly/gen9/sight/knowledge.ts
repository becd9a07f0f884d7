// What both players have been shown of each Pokémon. It is kept beside a battle and not in it, so that a battle whose
// players see everything pays nothing for it.

import { FULL_BAR, SeenMoves, UNKNOWN } from '../../battle/sight';
import { TEAM_SIZE } from '../state/layout';

/** Under the id of the Pokémon whose looks were shown, which an Illusion makes another's. */
@unmanaged
export class Known {
  /** Room for a `SeenMoves`. */
  moveIds: u64;
  moveUses: u32;
  /** 0 until it has been listed at team preview or has come out. */
  species: i16;
  ability: i16;
  baseAbility: i16;
  item: i16;
  hp: u8;
  status: u8;
  tera: u8;
  /** It has transformed into a foe, whose player knows the moves. */
  copiesFoe: bool;

  @inline get moves(): SeenMoves {
    return changetype<SeenMoves>(this);
  }
}

@unmanaged
export class Knowledge {
  /** For each side, the ids of those that are known, in the order in which they became so: a byte each. */
  p1Order: u64;
  p2Order: u64;
  /** The id that each slot shows, a byte each. */
  shown: u32;
  /** The ends of turn that each has been through. */
  weatherAge: u8;
  terrainAge: u8;
  /** A bit for each side that has tried a choice in this step and been refused, and so knows its true choices. */
  foundOut: u8;
}

const KNOWN_SIZE = <i32>offsetof<Known>();
const ENTRIES_OFFSET = 24;
/** One entry for each id, and then one for each slot: what was known of its Pokémon before that came in. */
const SIZE = ENTRIES_OFFSET + (1 + 2 * TEAM_SIZE + 4) * KNOWN_SIZE;

@lazy export const knowledge = changetype<Knowledge>(memory.data(SIZE, 8));

export function knowledgeAddress(): usize {
  return changetype<usize>(knowledge);
}
export function knowledgeSize(): i32 {
  return SIZE;
}

@inline export function knownOf(id: i32): Known {
  return changetype<Known>(changetype<usize>(knowledge) + ENTRIES_OFFSET + id * KNOWN_SIZE);
}
@inline export function knownBefore(slot: i32): Known {
  return knownOf(1 + 2 * TEAM_SIZE + slot);
}
export function copyKnown(to: Known, from: Known): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), KNOWN_SIZE);
}

@inline export function shownAt(slot: i32): i32 {
  return load<u8>(changetype<usize>(knowledge) + slot, offsetof<Knowledge>('shown'));
}
@inline export function showAt(slot: i32, id: i32): void {
  store<u8>(changetype<usize>(knowledge) + slot, id, offsetof<Knowledge>('shown'));
}

/** The id of a side's nth known Pokémon, or 0. */
@inline export function knownMember(side: i32, index: i32): i32 {
  return load<u8>(changetype<usize>(knowledge) + 8 * side + index);
}

/** Takes note of a Pokémon's looks, and adds it to its side's list if it is new. */
export function meet(id: i32, species: i32): void {
  const known = knownOf(id),
    side = i32(id > TEAM_SIZE);
  if (!known.species) {
    let index = 0;
    while (knownMember(side, index)) index++;
    store<u8>(changetype<usize>(knowledge) + 8 * side + index, id);
    known.ability = known.baseAbility = known.item = <i16>UNKNOWN;
    known.hp = <u8>FULL_BAR;
  }
  known.species = <i16>species;
}

export function forgetAll(): void {
  memory.fill(changetype<usize>(knowledge), 0, SIZE);
}
