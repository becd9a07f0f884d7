// The operations that need no bus, documented ones first.
import { isDecimal, Reg, test, testApart } from './registers';

@inline
export function lda(value: u32): void {
  Reg.a = test(value);
}

@inline
export function ldx(value: u32): void {
  Reg.x = test(value);
}

@inline
export function ldy(value: u32): void {
  Reg.y = test(value);
}

@inline
export function ora(value: u32): void {
  lda(Reg.a | value);
}

@inline
export function and(value: u32): void {
  lda(Reg.a & value);
}

@inline
export function eor(value: u32): void {
  lda(Reg.a ^ value);
}

@inline
export function bit(value: u32): void {
  Reg.overflow = value << 1;
  Reg.result = (value << 8) | (value & Reg.a);
}

@inline
export function compare(register: u32, value: u32): void {
  Reg.carry = u32(register >= value);
  test((register - value) & 0xff);
}

@inline
export function cmp(value: u32): void {
  compare(Reg.a, value);
}

@inline
function addBinary(value: u32): void {
  const sum = Reg.a + value + Reg.carry;
  Reg.overflow = (Reg.a ^ sum) & (value ^ sum);
  Reg.carry = sum >> 8;
  lda(sum & 0xff);
}

/** Z comes from the binary sum, and N and V from the sum with only its low digit corrected. */
@inline
function addDecimal(value: u32): void {
  const units = (Reg.a & 0x0f) + (value & 0x0f) + Reg.carry;
  const sum = (Reg.a & 0xf0) + (value & 0xf0) + select(((units + 6) & 0x0f) + 0x10, units, units > 9);
  Reg.overflow = (Reg.a ^ sum) & (value ^ sum);
  testApart(sum, Reg.a + value + Reg.carry);
  Reg.carry = u32(sum >= 0xa0);
  Reg.a = (sum + Reg.carry * 0x60) & 0xff;
}

@inline
export function adc(value: u32): void {
  if (isDecimal()) addDecimal(value);
  else addBinary(value);
}

/** In decimal mode too, all the flags come from the binary difference. */
@inline
export function sbc(value: u32): void {
  const units = <i32>((Reg.a & 0x0f) - (value & 0x0f) + Reg.carry - 1);
  const tens = <i32>((Reg.a & 0xf0) - (value & 0xf0));
  addBinary(value ^ 0xff);
  if (!isDecimal()) return;
  const difference = tens + select(((units - 6) & 0x0f) - 0x10, units, units < 0);
  Reg.a = (difference - ((difference >> 31) & 0x60)) & 0xff;
}

@inline
function shiftLeft(value: u32, bitIn: u32): u32 {
  Reg.carry = value >> 7;
  return test(((value << 1) | bitIn) & 0xff);
}

@inline
function shiftRight(value: u32, bitIn: u32): u32 {
  Reg.carry = value & 1;
  return test((value >> 1) | (bitIn << 7));
}

@inline
export function asl(value: u32): u32 {
  return shiftLeft(value, 0);
}

@inline
export function rol(value: u32): u32 {
  return shiftLeft(value, Reg.carry);
}

@inline
export function lsr(value: u32): u32 {
  return shiftRight(value, 0);
}

@inline
export function ror(value: u32): u32 {
  return shiftRight(value, Reg.carry);
}

@inline
export function inc(value: u32): u32 {
  return test((value + 1) & 0xff);
}

@inline
export function dec(value: u32): u32 {
  return test((value - 1) & 0xff);
}

/** The bits of A that ANE and LXA force on. It varies between chips; this is the commonest value. */
const MAGIC: u32 = 0xee;

@inline
export function lax(value: u32): void {
  Reg.a = Reg.x = test(value);
}

@inline
export function lxa(value: u32): void {
  lax((Reg.a | MAGIC) & value);
}

@inline
export function ane(value: u32): void {
  lda((Reg.a | MAGIC) & Reg.x & value);
}

@inline
export function las(value: u32): void {
  lax((Reg.s &= value));
}

@inline
export function anc(value: u32): void {
  and(value);
  Reg.carry = Reg.a >> 7;
}

@inline
export function alr(value: u32): void {
  Reg.a = lsr(Reg.a & value);
}

/** AND, then ROR, with C and V from the adder; in decimal mode its digit correction leaks into A. */
@inline
export function arr(value: u32): void {
  const masked = Reg.a & value;
  const rotated = ror(masked);
  Reg.overflow = (masked ^ rotated) << 1;
  Reg.carry = masked >> 7;
  Reg.a = rotated;
  if (!isDecimal()) return;
  const units = (rotated + u32((masked & 0x0f) >= 5) * 6) & 0x0f;
  Reg.carry = u32(masked >= 0x50);
  Reg.a = ((rotated + Reg.carry * 0x60) & 0xf0) | units;
}

@inline
export function sbx(value: u32): void {
  compare(Reg.a & Reg.x, value);
  Reg.x = Reg.result;
}
