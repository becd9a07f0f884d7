// The random numbers of sixteen attacks at once. A row is one vector: the same draw of each attack, one in each lane.
import { LIST_LENGTH } from '../../random/constants';
import { GOLDEN_GAMMA, mix64 } from '../../random/generator';
import { afterRounds, nextRound, roundsLater } from '../../random/stream';

export const LANES: u32 = 16;
export const ROW: u32 = 16;
/** No list needs more than 220 numbers for an attack, and fresh bytes need more than this once in 10^17 attacks. */
export const MOST_ROWS: u32 = 250;

/** The first nine rows hold sixteen lists. The kernel works out the rest as it goes. */
export const LIST_ROWS = memory.data(<i32>((MOST_ROWS + 2 * LIST_LENGTH) * ROW), 16);

// Fresh rows come from an additive lagged Fibonacci generator, at one addition for sixteen bytes.
// Both lags are longer than any attack, so the bytes of one attack are never related.
const LONG_LAG: u32 = 607 * ROW;
const SHORT_LAG: u32 = 273 * ROW;
const FRESH_SIZE: u32 = 8 * LONG_LAG;
const FRESH = memory.data(<i32>FRESH_SIZE, 16);

/** The row that is one long lag before the next fresh row. */
let fresh: usize = 0;

export function seedRows(seed: u64): void {
  let state = seed;
  for (let at = FRESH; at < FRESH + LONG_LAG; at += 8) store<u64>(at, mix64((state += GOLDEN_GAMMA)));
  fresh = FRESH;
}

/** Makes room for one attack's fresh rows, and returns the address that stands for the first. */
@inline
export function openFreshRows(): usize {
  if (fresh > FRESH + FRESH_SIZE - LONG_LAG - (MOST_ROWS + 1) * ROW) {
    memory.copy(FRESH, fresh, LONG_LAG);
    fresh = FRESH;
  }
  return fresh;
}

@inline
export function closeFreshRows(end: usize): void {
  fresh = end;
}

@inline
export function freshRowAt(at: usize): v128 {
  const row = i64x2.add(v128.load(at), v128.load(at, LONG_LAG - SHORT_LAG));
  v128.store(at, row, LONG_LAG);
  return row;
}

/** A constant for a loop. V8 builds a literal vector again on every pass, but keeps a loaded one in a register. */
@inline
export function held(byte: u32): v128 {
  return v128.load8_splat(HELD + byte);
}

const HELD = memory.data(256);
for (let byte = 0; byte < 256; byte++) store<u8>(HELD + byte, byte);

/** Turns sixteen lists of nine bytes into nine rows, by interleaving them four times. */
export function loadLists(lists: usize): void {
  for (let lane: u32 = 0; lane < LANES; lane++)
    v128.store(LIST_ROWS + lane * ROW, v128.load(lists + lane * LIST_LENGTH));
  for (let pass = 0; pass < 2; pass++) {
    interleave(LIST_ROWS + LANES * ROW, LIST_ROWS);
    interleave(LIST_ROWS, LIST_ROWS + LANES * ROW);
  }
}

@inline
function interleave(to: usize, from: usize): void {
  for (let offset: u32 = 0; offset < (LANES / 2) * ROW; offset += ROW) {
    storePairs(to + 2 * offset, v128.load(from + offset), v128.load(from + offset, (LANES / 2) * ROW));
  }
}

/** Stores sixteen pairs of bytes. */
@inline
export function storePairs(at: usize, low: v128, high: v128): void {
  v128.store(at, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  v128.store(at, i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), ROW);
}

/** Moves the lists on to a place in their streams. */
export function skipRows(place: u32): void {
  const offset = afterRounds(0, place / LIST_LENGTH);
  for (let at = LIST_ROWS; at < LIST_ROWS + LIST_LENGTH * ROW; at += ROW) {
    v128.store(at, roundsLater(v128.load(at), offset));
    v128.store(at, nextRound(v128.load(at)), LIST_LENGTH * ROW);
  }
  const skipped = (place % LIST_LENGTH) * ROW;
  for (let at = LIST_ROWS; at < LIST_ROWS + LIST_LENGTH * ROW; at += ROW) v128.store(at, v128.load(at + skipped));
}
