const PRIME = 0x01000193;
const LANES: usize = 4;
const VECTOR: usize = 16;

/** A step of FNV-1a on 32-bit words, with a rotation so that high bits reach low ones. */
@inline
function mix(hash: v128, words: v128): v128 {
  const rotated = v128.or(i32x4.shl(hash, 5), i32x4.shr_u(hash, 27));
  return i32x4.mul(v128.xor(rotated, words), i32x4.splat(PRIME));
}

/** Part of the snapshot format. `size` is a multiple of 64. */
export function checksum(start: usize, size: usize): u32 {
  let first = i32x4(1, 2, 3, 4);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at = start; at < start + size; at += LANES * VECTOR) {
    first = mix(first, v128.load(at));
    second = mix(second, v128.load(at, VECTOR));
    third = mix(third, v128.load(at, 2 * VECTOR));
    fourth = mix(fourth, v128.load(at, 3 * VECTOR));
  }
  const all = mix(mix(mix(first, second), third), fourth);
  const half = mix(all, i32x4.shuffle(all, all, 2, 3, 0, 1));
  return i32x4.extract_lane(mix(half, i32x4.shuffle(half, half, 1, 0, 3, 2)), 0);
}
