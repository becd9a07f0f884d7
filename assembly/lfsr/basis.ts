// Gaussian elimination over GF(2). Each vector carries a tag, which is XORed along with it.

import { bit, highest } from './bits';
import { Words } from './memory';

const VECTORS = changetype<Words>(memory.data(64 * 8, 8));
const TAGS = changetype<Words>(memory.data(64 * 8, 8));
let pivots: u64 = 0;

/** The XOR of the tags of the vectors that the last reduction used. */
export let combination: u64 = 0;

export function clearBasis(): void {
  pivots = 0;
}

export function rank(): u32 {
  return <u32>popcnt(pivots);
}

/** Returns the part of `vector` that lies outside the span. */
export function reduce(vector: u64): u64 {
  combination = 0;
  while (vector & pivots) {
    const pivot = highest(vector & pivots);
    vector ^= VECTORS[pivot];
    combination ^= TAGS[pivot];
  }
  return vector;
}

/** Adds `vector`, unless it is in the span already. */
export function extend(vector: u64, tag: u64): bool {
  const rest = reduce(vector);
  if (!rest) return false;
  const pivot = highest(rest);
  VECTORS[pivot] = rest;
  TAGS[pivot] = tag ^ combination;
  pivots |= bit(pivot);
  return true;
}
