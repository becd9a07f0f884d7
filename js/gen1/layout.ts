// Where the parts of a state lie, in the order of assembly/gen1/state.ts, and how to read its numbers.
import { Link, PARTY_SIZE } from '../../assembly/gen1/constants.ts';
import { Battle, Cable, Pokemon, Side } from '../../build/gen1.layout.ts';

const PARTIES_AT = Battle.SIZE + 2 * Side.SIZE;
const HIDDEN_SIZE = Side.choices - Side.species;
const DRIFT_AT = PARTIES_AT + 2 * PARTY_SIZE * Pokemon.SIZE;
export const CABLE_AT = DRIFT_AT + 2 * HIDDEN_SIZE;
export const STATE_SIZE = CABLE_AT + Cable.SIZE;

export function sideAt(player: number): number {
  return Battle.SIZE + player * Side.SIZE;
}

export function memberAt(player: number, slot: number): number {
  return PARTIES_AT + (player * PARTY_SIZE + slot) * Pokemon.SIZE;
}

/** Where a party member's HP, status and PP are current: on its side, if it is on the field. */
export function currentAt(state: Uint8Array, player: number, slot: number): number {
  return slot === state[sideAt(player) + Side.slot] ? sideAt(player) : memberAt(player, slot);
}

/** Add the offset of a hidden field to find p2's Game Boy's copy of it, while the link drifts. */
export function driftAt(player: number): number {
  return DRIFT_AT + player * HIDDEN_SIZE - Side.species;
}

/** Add the offset of a hidden field to find it as the side's own Game Boy has it. */
export function ownHiddenAt(state: Uint8Array, player: number): number {
  return player && state[CABLE_AT + Cable.link] === Link.Drifting ? driftAt(player) : sideAt(player);
}

/** Whether the next step brings in a Pokémon for one that has fainted. */
export function isReplacing(state: Uint8Array): boolean {
  return !read16(state, sideAt(0) + Side.hp) || !read16(state, sideAt(1) + Side.hp);
}

export function read16(state: Uint8Array, at: number): number {
  return state[at] | (state[at + 1] << 8);
}

export function read32(state: Uint8Array, at: number): number {
  return (read16(state, at) | (read16(state, at + 2) << 16)) >>> 0;
}

export function write16(state: Uint8Array, at: number, value: number): void {
  state[at] = value;
  state[at + 1] = value >> 8;
}

export function write32(state: Uint8Array, at: number, value: number): void {
  write16(state, at, value);
  write16(state, at + 2, value >>> 16);
}
