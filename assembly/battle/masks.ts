/** Writes the low 16 bits of `mask` as 16 bytes, each 0 or 1. */
@inline
export function spreadBits(to: usize, mask: u32): void {
  const bytes = i8x16.swizzle(i32x4.splat(mask), i64x2(0, 0x0101010101010101));
  v128.store(to, i8x16.min_u(v128.and(bytes, i64x2.splat(0x8040201008040201)), i8x16.splat(1)));
}
