// A bit stream, 1,024 bits at a time. Squaring a polynomial over GF(2) doubles its exponents, so the recurrence
// between a register's bits also holds between bytes, between pairs of bytes, and so on up to whole blocks.

import { parity } from './bits';
import { CHUNK_BYTES } from './constants';
import { lags, step, width } from './register';

const BLOCK: u32 = 128;
const WRAP: u32 = CHUNK_BYTES - 1;

/** Byte i of the stream is at RING + i % CHUNK_BYTES. The longest lag reaches back half the ring. */
const RING = memory.data(CHUNK_BYTES + 16, 64);

/** How far back each lag reaches, in bytes. */
const DISTANCES = memory.data(64 * 4, 4);

let distancesEnd: usize = DISTANCES;
let written: u32 = 0;
/** The bytes that one lag stands for. It doubles whenever the stream is long enough. */
let stride: u32 = 0;
/** All ones if the recurrence ends in an inversion, as it may under XNOR. */
let inversion: u8 = 0;

function setStride(bytes: u32): void {
  stride = bytes;
  let at = DISTANCES;
  for (let rest = lags; rest; rest &= rest - 1, at += 4) store<u32>(at, (<u32>ctz(rest) + 1) * bytes);
  distancesEnd = at;
}

/** Starts the stream of parity(state & watched), from the state given. */
export function beginStream(state: u64, watched: u64, highBitFirst: bool): void {
  const flip: u32 = highBitFirst ? 7 : 0;
  for (let at: u32 = 0; at <= width; at++) {
    let byte: u32 = 0;
    for (let i: u32 = 0; i < 8; i++, state = step(state)) byte |= (<u32>parity(state & watched)) << (i ^ flip);
    store<u8>(RING + at, byte);
  }
  written = width;
  setStride(1);
  inversion = load<u8>(RING + width);
  for (let rest = lags; rest; rest &= rest - 1) inversion ^= load<u8>(RING + width - 1 - <u32>ctz(rest));
}

@inline
function writeVector(at: u32, end: usize, start: v128): void {
  let vector = start;
  for (let lag = DISTANCES; lag < end; lag += 4) vector = v128.xor(vector, v128.load(at - load<u32>(lag), RING));
  v128.store(at, vector, RING);
}

/**
 * Four vectors at a time, since eight sums and their loads need more registers than x64 has. V8 keeps a spare one on a
 * stack aligned to only 8 bytes, and in a process where it lies across a boundary the loop is five times slower.
 */
@inline
function writeHalfBlock(at: u32, end: usize, start: v128): void {
  // prettier-ignore
  let a = start, b = start, c = start, d = start;
  for (let lag = DISTANCES; lag < end; lag += 4) {
    const from = (at - load<u32>(lag)) & WRAP;
    a = v128.xor(a, v128.load(from, RING));
    b = v128.xor(b, v128.load(from, RING + 16));
    c = v128.xor(c, v128.load(from, RING + 32));
    d = v128.xor(d, v128.load(from, RING + 48));
  }
  const to = at & WRAP;
  v128.store(to, a, RING);
  v128.store(to, b, RING + 16);
  v128.store(to, c, RING + 32);
  v128.store(to, d, RING + 48);
}

/** Only a stride's worth of what each pass writes is right, and the next pass overwrites the rest. */
function extendByStride(): void {
  const start = i8x16.splat(inversion);
  if (stride <= 16) writeVector(written, distancesEnd, start);
  else writeHalfBlock(written, distancesEnd, start);
  written += stride;
  if (written == 2 * width * stride) setStride(2 * stride);
}

function extendByBlocks(end: u32): void {
  const start = i8x16.splat(inversion);
  const last = distancesEnd;
  let at = written;
  for (; <i32>(end - at) > 0; at += BLOCK) {
    writeHalfBlock(at, last, start);
    writeHalfBlock(at + BLOCK / 2, last, start);
  }
  written = at;
}

/** Makes `count` bytes of the stream from byte `start`, and returns their address. Up to 16 may lie past the ring's end. */
export function readStream(start: u32, count: u32): usize {
  while (stride < BLOCK && written < start + count) extendByStride();
  if (stride == BLOCK) extendByBlocks(start + count);
  v128.store(RING + CHUNK_BYTES, v128.load(RING));
  return RING + (start & WRAP);
}
