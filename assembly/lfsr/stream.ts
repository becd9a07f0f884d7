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

let written: u32 = 0;
/** The bytes that one lag stands for. It doubles whenever the stream is long enough. */
let stride: u32 = 0;
/** All ones if the recurrence ends in an inversion, as it may under XNOR. */
let inversion: u8 = 0;

/** Starts the stream of parity(state & watched), from the state given. */
export function beginStream(state: u64, watched: u64, highBitFirst: bool): void {
  const flip: u32 = highBitFirst ? 7 : 0;
  for (let at: u32 = 0; at <= width; at++) {
    let byte: u32 = 0;
    for (let i: u32 = 0; i < 8; i++, state = step(state)) byte |= (<u32>parity(state & watched)) << (i ^ flip);
    store<u8>(RING + at, byte);
  }
  written = width;
  stride = 1;
  inversion = load<u8>(RING + width);
  for (let rest = lags; rest; rest &= rest - 1) inversion ^= load<u8>(RING + width - 1 - <u32>ctz(rest));
}

/** With a stride under 16, only that many of the vector's bytes are right, and the next one overwrites the rest. */
function extendByVector(): void {
  let vector = i8x16.splat(inversion);
  for (let rest = lags; rest; rest &= rest - 1) {
    vector = v128.xor(vector, v128.load(RING + written - (<u32>ctz(rest) + 1) * stride));
  }
  v128.store(RING + written, vector);
  written += min<u32>(stride, 16);
  if (written == 2 * width * stride) stride <<= 1;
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

function extendByBlocks(end: u32): void {
  const start = i8x16.splat(inversion);
  let last = DISTANCES;
  for (let rest = lags; rest; rest &= rest - 1, last += 4) store<u32>(last, (<u32>ctz(rest) + 1) * BLOCK);
  let at = written;
  for (; <i32>(end - at) > 0; at += BLOCK) {
    writeHalfBlock(at, last, start);
    writeHalfBlock(at + BLOCK / 2, last, start);
  }
  written = at;
}

/** Makes `count` bytes of the stream from byte `start`, and returns their address. Up to 16 may lie past the ring's end. */
export function readStream(start: u32, count: u32): usize {
  while (stride < BLOCK && written < start + count) extendByVector();
  if (stride == BLOCK) extendByBlocks(start + count);
  v128.store(RING + CHUNK_BYTES, v128.load(RING));
  return RING + (start & WRAP);
}
