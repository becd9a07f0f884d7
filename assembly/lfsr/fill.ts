// States in bulk. A vector holds consecutive states, one a lane. The next vector is the same shifted by as many places
// as there are lanes, XORed with a table row that the feedback bits of those steps choose. Those bits come from the
// stream, so the cost hardly depends on the tap.

import { CHUNK_BYTES } from './constants';
import { constant, inject, mask, sense, shift, shiftsLeft, step, wired } from './register';
import { beginStream, readStream } from './stream';

const CHUNK = memory.data(CHUNK_BYTES + 8, 64);
const QUARTER: u32 = CHUNK_BYTES / 4;

/** Indexed by a window of feedback, two bits for each lane. Eight lanes need a second table, for its high byte. */
const ROWS = memory.data(256 * 16, 64);
const HIGH_ROWS = memory.data(256 * 16, 64);
/** The first states of the next chunk. */
const NEXT = memory.data(16 + 8, 16);
const ROW = memory.data(16 + 8, 16);

let feedbackRead: u32 = 0;

/** Each store runs over into the next state's place, and the last into the buffer's spare bytes. */
function writeStepped(to: usize, bytes: u32, state: u64, size: u32): void {
  for (let at = to; at < to + bytes; at += size) {
    state = step(state);
    store<u64>(at, wired(state));
  }
}

/** One step at a time, for a fill too short to repay the tables. Returns the address of the states. */
export function stepStates(state: u64, count: u32, size: u32): usize {
  writeStepped(CHUNK, count * size, wired(state), size);
  return CHUNK;
}

/** What a window of feedback makes of a vector of zeros. Lane i takes the bits from i + 1 on. */
function simulateRow(window: u32, added: u64, size: u32): v128 {
  const lanes = <u32>16 / size;
  for (let lane: u32 = 0; lane < lanes; lane++) {
    let state: u64 = 0;
    for (let i = lane + 1; i <= lane + lanes; i++)
      state = shift(state) ^ (inject & -(<u64>((window >> i) & 1))) ^ added;
    store<u64>(ROW + lane * size, state);
  }
  return v128.load(ROW);
}

/** Rows are affine in the window, so the effects of its single bits give them all. */
function buildRows(table: usize, firstBit: u32, bits: u32, added: u64, size: u32): void {
  v128.store(table, simulateRow(0, added, size));
  for (let i: u32 = 0; i < bits; i++) {
    const effect = simulateRow(1 << (firstBit + i), 0, size);
    const known = (<usize>16) << i;
    for (let at = table; at < table + known; at += 16) v128.store(at + known, v128.xor(v128.load(at), effect));
  }
}

/** Prepares `nextStates` for states of 2, 4 or 8 bytes. */
export function beginStates(state: u64, size: u32): void {
  buildRows(ROWS, 0, size == 8 ? 4 : 8, constant, size);
  if (size == 2) buildRows(HIGH_ROWS, 8, 8, 0, size);
  writeStepped(NEXT, 16, state, size);
  beginStream(state, sense, false);
  feedbackRead = 0;
}

// The direction is a type parameter, so that each kernel is compiled without a branch on it.
class Left {}
class Right {}

/** `feedback` starts at the first of `states`, and is shifted up four bits, as the offset of a row is. */
@inline
function advance<T, Direction>(states: v128, feedback: u64, laneMask: v128): v128 {
  const lanes = 16 / <i32>sizeof<T>();
  let row = v128.load((<u32>feedback) & (lanes == 2 ? 0xf0 : 0xff0), ROWS);
  if (lanes == 8) row = v128.xor(row, v128.load((<u32>(feedback >> 8)) & 0xff0, HIGH_ROWS));
  if (idof<Direction>() == idof<Right>()) return v128.xor(v128.shr<T>(states, lanes), row);
  return v128.xor(v128.and(v128.shl<T>(states, lanes), laneMask), row);
}

/** Writes four vectors, and returns the fifth. */
@inline
function writeFour<T, D>(to: usize, states: v128, feedback: u64, laneMask: v128): v128 {
  const lanes = 16 / <u64>sizeof<T>();
  v128.store(to, states);
  states = advance<T, D>(states, feedback << 4, laneMask);
  v128.store(to, states, 16);
  states = advance<T, D>(states, lanes < 4 ? feedback << (4 - lanes) : feedback >> (lanes - 4), laneMask);
  v128.store(to, states, 32);
  states = advance<T, D>(states, feedback >> (2 * lanes - 4), laneMask);
  v128.store(to, states, 48);
  return advance<T, D>(states, feedback >> (3 * lanes - 4), laneMask);
}

/** A lane's width in steps shifts out whatever it held, so the feedback just before a place gives the states there. */
function statesAt<T, D>(feedback: usize, spare: usize, laneMask: v128): v128 {
  let states = i8x16.splat(0);
  for (let at = feedback - max(sizeof<T>(), 4); at < feedback; at += 8 / sizeof<T>()) {
    states = writeFour<T, D>(spare, states, load<u64>(at), laneMask);
  }
  return states;
}

/** Works on the four quarters of the chunk at once, since each vector must wait for the one before it. */
function writeChunk<T, D>(to: usize): void {
  const laneMask = v128.splat<T>(<T>mask);
  const feedbackPerQuarter = QUARTER / 8 / <u32>sizeof<T>();
  // A window reaches a little past the chunk's own bits.
  let feedback = readStream(feedbackRead, 4 * feedbackPerQuarter + 1);
  feedbackRead += 4 * feedbackPerQuarter;

  let a = v128.load(NEXT);
  let b = statesAt<T, D>(feedback + feedbackPerQuarter, to, laneMask);
  let c = statesAt<T, D>(feedback + 2 * feedbackPerQuarter, to, laneMask);
  let d = statesAt<T, D>(feedback + 3 * feedbackPerQuarter, to, laneMask);
  for (const end = to + QUARTER; to < end; to += 64, feedback += 8 / sizeof<T>()) {
    a = writeFour<T, D>(to, a, load<u64>(feedback), laneMask);
    b = writeFour<T, D>(to + QUARTER, b, load<u64>(feedback, feedbackPerQuarter), laneMask);
    c = writeFour<T, D>(to + 2 * QUARTER, c, load<u64>(feedback, 2 * feedbackPerQuarter), laneMask);
    d = writeFour<T, D>(to + 3 * QUARTER, d, load<u64>(feedback, 3 * feedbackPerQuarter), laneMask);
  }
  v128.store(NEXT, d);
}

function writeChunkOf<T>(to: usize): void {
  if (shiftsLeft) writeChunk<T, Left>(to);
  else writeChunk<T, Right>(to);
}

/** Makes the next chunk of states, and returns its address: `place`, or a buffer if that is 0. */
export function nextStates(size: u32, place: usize): usize {
  const to = place ? place : CHUNK;
  if (size == 2) writeChunkOf<u16>(to);
  else if (size == 4) writeChunkOf<u32>(to);
  else writeChunkOf<u64>(to);
  return to;
}
