// States in bulk. The next eight states are the present one shifted 1 to 8 places, XORed with a table row that the
// next eight feedback bits choose. Those bits come from the stream, so the cost does not depend on the tap.

import { CHUNK_BYTES } from './constants';
import { constant, inject, mask, revision, sense, shift, shiftsLeft, step, wired } from './register';
import { beginStream, readStream } from './stream';

const CHUNK = memory.data(CHUNK_BYTES + 8, 64);

/** For each byte of feedback, the eight states that it makes from 0, and then the last of them fanned out. */
const ROWS = memory.data(256 * 80, 64);
/** The present state fanned out: shifted by one more place in each lane, starting with one. */
const FAN = memory.data(16, 16);

/** What the rows were made for. */
let rowsRevision: u64 = 0;
let rowsSize: u32 = 0;

let feedbackRead: u32 = 0;

@inline
function rowBytes(size: u32): u32 {
  return size * 8 + 16;
}

function storeState(address: usize, state: u64, size: u32): void {
  if (size == 1) store<u8>(address, state);
  else if (size == 2) store<u16>(address, state);
  else if (size == 4) store<u32>(address, state);
  else store<u64>(address, state);
}

/** One step at a time, for a fill too short to repay the tables. Returns the address of the states. */
export function stepStates(state: u64, count: u32, size: u32): usize {
  state = wired(state);
  for (let at = CHUNK; at < CHUNK + count * size; at += size) {
    state = step(state);
    // The bytes above the state's own are overwritten by the next, or fall past the end.
    store<u64>(at, wired(state));
  }
  return CHUNK;
}

function fanOut(address: usize, state: u64, size: u32): void {
  for (let lane: u32 = 0; lane < 16; lane += size) storeState(address + lane, (state = shift(state)), size);
}

function simulateRow(feedback: u32, size: u32): void {
  const row = ROWS + feedback * rowBytes(size);
  let state: u64 = 0;
  for (let i: u32 = 0; i < 8; i++) {
    state = shift(state) ^ (feedback & (1 << i) ? inject : 0) ^ constant;
    storeState(row + i * size, state, size);
  }
  fanOut(row + 8 * size, state, size);
}

/** Rows are affine in the feedback, so those of 0 and of the single bits give the rest. */
function completeRows(stride: u32): void {
  for (let single = stride * 2; single < stride * 256; single <<= 1) {
    for (let column = ROWS; column < ROWS + stride; column += 16) {
      const effect = v128.xor(v128.load(column), v128.load(column + single));
      for (let at = column + stride; at < column + single; at += stride) {
        v128.store(at + single, v128.xor(v128.load(at), effect));
      }
    }
  }
}

/** Prepares `nextStates` for states of 2, 4 or 8 bytes. */
export function beginStates(state: u64, size: u32): void {
  if (rowsRevision != revision || rowsSize != size) {
    simulateRow(0, size);
    for (let feedback: u32 = 1; feedback < 256; feedback <<= 1) simulateRow(feedback, size);
    completeRows(rowBytes(size));
    rowsRevision = revision;
    rowsSize = size;
  }
  fanOut(FAN, state, size);
  beginStream(state, sense, false);
  feedbackRead = 0;
}

// The direction is a type parameter, so that each kernel is compiled without a branch on it.
class Left {}
class Right {}

@inline
function shiftLanes<T, Direction>(lanes: v128, places: i32, laneMask: v128): v128 {
  if (idof<Direction>() == idof<Right>()) return v128.shr<T>(lanes, places);
  return v128.and(v128.shl<T>(lanes, places), laneMask);
}

/** Writes eight states, and returns the fan of the last. */
@inline
function writeEight<T, D>(to: usize, feedback: u32, fan: v128, laneMask: v128): v128 {
  const lanes = 16 / <i32>sizeof<T>();
  const row = feedback * rowBytes(sizeof<T>());
  v128.store(to, v128.xor(fan, v128.load(row, ROWS)));
  if (lanes < 8) v128.store(to, v128.xor(shiftLanes<T, D>(fan, lanes, laneMask), v128.load(row, ROWS + 16)), 16);
  if (lanes < 4) {
    v128.store(to, v128.xor(shiftLanes<T, D>(fan, 4, laneMask), v128.load(row, ROWS + 32)), 32);
    v128.store(to, v128.xor(shiftLanes<T, D>(fan, 6, laneMask), v128.load(row, ROWS + 48)), 48);
  }
  return v128.xor(shiftLanes<T, D>(fan, 8, laneMask), v128.load(row, ROWS + 8 * sizeof<T>()));
}

/** Works on both halves at once, since each group of eight must wait for the one before it. */
function writeStates<T, D>(to: usize, feedback: usize, groups: u32): void {
  const laneMask = v128.splat<T>(<T>mask);
  const groupBytes = 8 * sizeof<T>();
  const half = ((groups + 3) >> 2) << 1;
  let early = v128.load(FAN);
  // Eight groups shift any state out of the fan, so the eight before the middle are enough to find the fan there.
  let late = early;
  for (let group = max<u32>(half, 8) - 8; group < half; group++) {
    late = writeEight<T, D>(to, load<u8>(feedback + group), late, laneMask);
  }
  const end = feedback + half;
  for (; feedback < end; feedback += 2, to += 2 * groupBytes) {
    const far = to + half * groupBytes;
    early = writeEight<T, D>(to, load<u8>(feedback), early, laneMask);
    early = writeEight<T, D>(to + groupBytes, load<u8>(feedback, 1), early, laneMask);
    late = writeEight<T, D>(far, load<u8>(feedback + half), late, laneMask);
    late = writeEight<T, D>(far + groupBytes, load<u8>(feedback + half, 1), late, laneMask);
  }
  v128.store(FAN, late);
}

function writeChunk<T>(to: usize, feedback: usize, groups: u32): void {
  if (shiftsLeft) writeStates<T, Left>(to, feedback, groups);
  else writeStates<T, Right>(to, feedback, groups);
}

/**
 * Makes the next states, and returns their address: `place`, or a buffer if that is 0.
 * Every call but the last, and every call with a place, must ask for a whole chunk.
 */
export function nextStates(count: u32, size: u32, place: usize): usize {
  const to = place ? place : CHUNK;
  const groups = (count + 7) >> 3;
  const feedback = readStream(feedbackRead, groups);
  feedbackRead += groups;
  if (size == 2) writeChunk<u16>(to, feedback, groups);
  else if (size == 4) writeChunk<u32>(to, feedback, groups);
  else writeChunk<u64>(to, feedback, groups);
  return to;
}

