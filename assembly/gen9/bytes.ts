// For a few hundred bytes these beat `memory.fill` and `memory.copy`, which are calls out of the module.

/** `size` is a constant from 16 to 256, so that the tests fold away. The last store may overlap the one before. */
@inline export function zeroBytes(address: usize, size: usize): void {
  assert(size >= 16 && size <= 256);
  zeroUpTo64(address, size, 0);
  zeroUpTo64(address, size, 64);
  zeroUpTo64(address, size, 128);
  zeroUpTo64(address, size, 192);
  v128.store(address + size - 16, i32x4.splat(0));
}

@inline function zeroUpTo64(address: usize, size: usize, at: usize): void {
  if (size > at + 16) v128.store(address + at, i32x4.splat(0));
  if (size > at + 32) v128.store(address + at, i32x4.splat(0), 16);
  if (size > at + 48) v128.store(address + at, i32x4.splat(0), 32);
  if (size > at + 64) v128.store(address + at, i32x4.splat(0), 48);
}

@inline function copy64(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

/** `size` is a constant multiple of 16, from 64 to 112. */
@inline export function copyRow(to: usize, from: usize, size: usize): void {
  assert(size >= 64 && size <= 112);
  copy64(to, from);
  if (size > 64) v128.store(to, v128.load(from, 64), 64);
  if (size > 80) v128.store(to, v128.load(from, 80), 80);
  if (size > 96) v128.store(to, v128.load(from, 96), 96);
}

/** `size` is a multiple of 64. */
@inline export function copyBlocks(to: usize, from: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 64) copy64(to + at, from + at);
}

// One bit of a mask of any width in memory. With a constant index, each is one instruction.

@inline export function hasBit(address: usize, index: i32): bool {
  return ((<i32>load<u8>(address + (index >> 3))) & (1 << (index & 7))) != 0;
}
@inline export function setBit(address: usize, index: i32): void {
  store<u8>(address + (index >> 3), (<i32>load<u8>(address + (index >> 3))) | (1 << (index & 7)));
}
@inline export function clearBit(address: usize, index: i32): void {
  store<u8>(address + (index >> 3), (<i32>load<u8>(address + (index >> 3))) & ~(1 << (index & 7)));
}
