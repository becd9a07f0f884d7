// A bit stream, 1,024 bits at a time. Squaring a polynomial over GF(2) doubles its exponents, so the recurrence
// between a register's bits also holds between bytes, between pairs of bytes, and so on up to whole blocks.

import { parity } from './bits';
import { CHUNK_BYTES } from './constants';
import { lags, step, width } from './register';

const BLOCK: u32 = 128;
const WRAP: u32 = CHUNK_BYTES - 1;

/** Byte i of the stream is at RING + i % CHUNK_BYTES. The longest lag reaches back half the ring. */
const RING = memory.data(CHUNK_BYTES + 16, 64);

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

function extendByBlocks(end: u32): void {
  const start = i8x16.splat(inversion);
  let at = written;
  for (; <i32>(end - at) > 0; at += BLOCK) {
    // prettier-ignore
    let a = start, b = start, c = start, d = start, e = start, f = start, g = start, h = start;
    for (let rest = lags; rest; rest &= rest - 1) {
      const from = (at - (<u32>ctz(rest) + 1) * BLOCK) & WRAP;
      a = v128.xor(a, v128.load(from, RING));
      b = v128.xor(b, v128.load(from, RING + 16));
      c = v128.xor(c, v128.load(from, RING + 32));
      d = v128.xor(d, v128.load(from, RING + 48));
      e = v128.xor(e, v128.load(from, RING + 64));
      f = v128.xor(f, v128.load(from, RING + 80));
      g = v128.xor(g, v128.load(from, RING + 96));
      h = v128.xor(h, v128.load(from, RING + 112));
    }
    const to = at & WRAP;
    v128.store(to, a, RING);
    v128.store(to, b, RING + 16);
    v128.store(to, c, RING + 32);
    v128.store(to, d, RING + 48);
    v128.store(to, e, RING + 64);
    v128.store(to, f, RING + 80);
    v128.store(to, g, RING + 96);
    v128.store(to, h, RING + 112);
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
