// The three blocks that two Game Boys exchange before a battle or a trade: the list, the party and its patch list.
import {
  LIST_BLOCK_LENGTH,
  NO_DATA_BYTE,
  PARTY_BLOCK_LENGTH,
  PARTY_DATA_LENGTH,
  PATCH_BYTE,
  PATCH_LIST_LENGTH,
  PREAMBLE_BYTE,
  SENT_LIST_LENGTH,
} from './constants';

const LIST_PREAMBLE: u32 = LIST_BLOCK_LENGTH - SENT_LIST_LENGTH;
const PARTY_PREAMBLE: u32 = 6;
const PATCH_PREAMBLE: u32 = 3;
const FIRST_PATCH: u32 = 10;
/** The receiver starts its search for the trainer's name this far into the party block. */
const PARTY_SEARCH_START: u32 = 3;

// Only the six Pokémon are patched. An offset counts from 1 and must stay below the preamble byte, hence two parts.
const POKEMON_START: u32 = 19;
const POKEMON_LENGTH: u32 = 264;
const PART_LENGTH: u32 = PREAMBLE_BYTE - 1;

export function encodeList(list: usize, block: usize): void {
  memory.fill(block, <u8>PREAMBLE_BYTE, LIST_PREAMBLE);
  memory.copy(block + LIST_PREAMBLE, list, SENT_LIST_LENGTH);
}

/** Writes the receiver's list, and returns how many of its ten numbers the block held. */
export function decodeList(block: usize, length: u32, list: usize): u32 {
  return copyData(block, block + length, list, SENT_LIST_LENGTH);
}

/** Returns false if the patch list cannot hold all the patches. */
export function encodeParty(data: usize, block: usize, patches: usize): bool {
  memory.fill(block, 0, PARTY_BLOCK_LENGTH);
  memory.fill(block, <u8>PREAMBLE_BYTE, PARTY_PREAMBLE);
  memory.copy(block + PARTY_PREAMBLE, data, PARTY_DATA_LENGTH);
  memory.fill(patches, 0, PATCH_LIST_LENGTH);
  memory.fill(patches, <u8>PREAMBLE_BYTE, PATCH_PREAMBLE);

  const pokemon = block + PARTY_PREAMBLE + POKEMON_START;
  let written = FIRST_PATCH;
  for (let part: u32 = 0; part < POKEMON_LENGTH; part += PART_LENGTH) {
    for (let offset = part, end = min(part + PART_LENGTH, POKEMON_LENGTH); offset < end; offset++) {
      if (load<u8>(pokemon + offset) != NO_DATA_BYTE) continue;
      if (written == PATCH_LIST_LENGTH) return false;
      store<u8>(pokemon + offset, PATCH_BYTE);
      store<u8>(patches + written++, offset - part + 1);
    }
    if (written == PATCH_LIST_LENGTH) return false;
    store<u8>(patches + written++, PATCH_BYTE);
  }
  return true;
}

/** Writes the party as it arrived, still patched, and returns how many of its bytes the block held. */
export function decodeParty(block: usize, length: u32, data: usize): u32 {
  return copyData(block + PARTY_SEARCH_START, block + length, data, PARTY_DATA_LENGTH);
}

/** Puts the no-data bytes back. Returns false if the patch list is unfinished or points outside the party. */
export function unpatchParty(patches: usize, length: u32, data: usize): bool {
  let part = POKEMON_START;
  for (let at = patches; at < patches + length; at++) {
    const entry = <u32>load<u8>(at);
    if (isPadding(entry)) continue;
    if (entry == PATCH_BYTE) {
      if (part != POKEMON_START) return true;
      part += PART_LENGTH;
    } else {
      if (part + entry > <u32>PARTY_DATA_LENGTH) return false;
      store<u8>(data + part + entry - 1, NO_DATA_BYTE);
    }
  }
  return false;
}

// GLITCH: a zero counts as padding, so data that starts with one arrives shifted.
function isPadding(byte: u32): bool {
  return byte == 0 || byte == PREAMBLE_BYTE || byte == NO_DATA_BYTE;
}

function copyData(start: usize, end: usize, out: usize, wanted: u32): u32 {
  let at = start;
  while (at < end && isPadding(load<u8>(at))) at++;
  let copied: u32 = 0;
  for (; at < end && copied < wanted; at++) {
    const byte = load<u8>(at);
    if (byte != NO_DATA_BYTE) store<u8>(out + copied++, byte);
  }
  return copied;
}
