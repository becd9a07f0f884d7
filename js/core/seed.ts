import { refuse } from './check.ts';

/** A whole number from 0 to 2^53 - 1, or any text. The text "42" is the same seed as the number 42. */
export type Seed = number | string;

const WORD = 2 ** 32;

export function randomSeed(): number {
  return Math.floor(Math.random() * WORD);
}

/** The seed as a whole number below 2^53, which crosses into WASM as one `f64`. */
export function seedNumber(seed: unknown = randomSeed()): number {
  if (typeof seed === 'number' && Number.isSafeInteger(seed) && seed >= 0) return seed;
  if (typeof seed !== 'string') return refuse('seed', 'text or a whole number from 0 to 2^53 - 1', seed);
  return /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed)) ? Number(seed) : hashText(seed);
}

/** 64-bit FNV-1a over the UTF-8 bytes, folded to 53 bits. */
function hashText(text: string): number {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return Number(BigInt.asUintN(53, hash ^ (hash >> 53n)));
}
