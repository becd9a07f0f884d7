@inline
export function bit(index: u32): u64 {
  return (<u64>1) << index;
}

/** The lowest `count` bits, for a count from 1 to 64. */
@inline
export function ones(count: u32): u64 {
  return u64.MAX_VALUE >> (64 - count);
}

@inline
export function parity(value: u64): u64 {
  return popcnt(value) & 1;
}

/** The index of the highest set bit. */
@inline
export function highest(value: u64): u32 {
  return 63 - <u32>clz(value);
}

/** The lowest `count` bits, back to front. */
export function reverse(value: u64, count: u32): u64 {
  let v = bswap(value);
  v = ((v & 0x0f0f0f0f0f0f0f0f) << 4) | ((v >> 4) & 0x0f0f0f0f0f0f0f0f);
  v = ((v & 0x3333333333333333) << 2) | ((v >> 2) & 0x3333333333333333);
  v = ((v & 0x5555555555555555) << 1) | ((v >> 1) & 0x5555555555555555);
  return v >> (64 - count);
}

/** Moves bit i to bit 2i, for the low 32 bits. */
@inline
export function spread(value: u64): u64 {
  let v = (value | (value << 16)) & 0x0000ffff0000ffff;
  v = (v | (v << 8)) & 0x00ff00ff00ff00ff;
  v = (v | (v << 4)) & 0x0f0f0f0f0f0f0f0f;
  v = (v | (v << 2)) & 0x3333333333333333;
  return (v | (v << 1)) & 0x5555555555555555;
}
