// Every list that the game can make, with the number of divider states that make it.
// They come in blocks by first number: a block fits in the cache, and nothing is kept or paid for at start-up.
import { BLOCK_CAPACITY, PREAMBLE_BYTE } from './constants';
import { readDivider, REROLL_CLOCKS, writeListAt } from './divider';
import { GOLDEN_GAMMA } from './generator';

/** Its address is also the address of its nine numbers. */
@unmanaged
export class WeightedList {
  firstEight: u64;
  ninth: u8;
  /** Divider states, of `DIVIDER_STATES`. */
  weight: u32;
}

export const LIST_SIZE: u32 = offsetof<WeightedList>();

const DIVIDER_PERIOD: u32 = 65536;
const SLOT_BITS: u32 = 14;
const SLOT_BYTES: i32 = 2 << SLOT_BITS;

export const LIST_BLOCK = memory.data(BLOCK_CAPACITY * LIST_SIZE, 16);
/** A hash table of one-based places in the block, since a few lists come from divider values far apart. */
const SLOTS = memory.data(SLOT_BYTES, 16);

@inline
export function listInBlock(index: u32): WeightedList {
  return changetype<WeightedList>(LIST_BLOCK + index * LIST_SIZE);
}

/** Fills `LIST_BLOCK` with the lists whose first number is `first`, and returns how many there are. */
export function findLists(first: u32): u32 {
  memory.fill(SLOTS, 0, SLOT_BYTES);
  let count: u32 = 0;
  // `clock` is when `first` was made. It moves on by as far as it can with no read of DIV changing.
  for (let clock: u32 = 0; clock < DIVIDER_PERIOD;) {
    const list = listInBlock(count);
    let add = (first - readDivider(clock)) & 255;
    let latest = writeListAt(clock, add, changetype<usize>(list));
    // A sum that is too high may itself be a reroll, so an earlier state leads here too.
    let states: u32 = 1;
    for (let earlier = clock - REROLL_CLOCKS; add >= <u32>PREAMBLE_BYTE; earlier -= REROLL_CLOCKS, states++) {
      latest = max(latest, earlier & 255);
      add = (add - readDivider(earlier)) & 255;
    }
    const span = 256 - latest;
    list.weight = 0;
    const place = placeOf(count);
    listInBlock(place).weight += (states * span) >> 2;
    count += <u32>(place == count);
    clock += span;
  }
  return count;
}

/** The place of the first list in the block that equals the one at `index`. */
@inline
function placeOf(index: u32): u32 {
  const key = load<u64>(changetype<usize>(listInBlock(index)), 1);
  let slot = <u32>((key * GOLDEN_GAMMA) >> (64 - SLOT_BITS));
  let entry = <u32>load<u16>(SLOTS + 2 * slot);
  while (entry && load<u64>(changetype<usize>(listInBlock(entry - 1)), 1) != key) {
    slot = (slot + 1) & ((1 << SLOT_BITS) - 1);
    entry = load<u16>(SLOTS + 2 * slot);
  }
  if (entry) return entry - 1;
  store<u16>(SLOTS + 2 * slot, index + 1);
  return index;
}
