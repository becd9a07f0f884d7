// Shared with the wrapper.

export enum Form {
  Galois,
  Fibonacci,
  /** batari Basic's rand16: a 16-bit Galois register whose low byte is stored back to front. */
  Batari,
}

/** A fill leaves WASM in pieces of this size, which stay in the first-level cache. */
export const CHUNK_BYTES = 16384;

/** A distance search tries at most 2^43 places for each prime factor of the period. */
export const SEARCH_BITS = 43;
