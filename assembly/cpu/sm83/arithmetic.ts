// The operations that need no bus. Bit 4 of `x ^ y ^ (x + y)` is the half carry, and so it is for a difference.
import { idle } from './cycles';
import { HALF_CARRY, Reg, SUBTRACTED } from './registers';

@inline
export function add(value: u32, carry: u32 = 0): void {
  const sum = Reg.a + value + carry;
  Reg.digit = Reg.a ^ value ^ sum;
  Reg.carry = sum >> 8;
  Reg.a = Reg.result = sum & 0xff;
}

@inline
export function adc(value: u32): void {
  add(value, Reg.carry);
}

@inline
export function cp(value: u32, borrow: u32 = 0): void {
  const difference = Reg.a - value - borrow;
  Reg.digit = (Reg.a ^ value ^ difference) | SUBTRACTED;
  Reg.carry = difference >> 31;
  Reg.result = difference & 0xff;
}

@inline
export function sub(value: u32, borrow: u32 = 0): void {
  cp(value, borrow);
  Reg.a = Reg.result;
}

@inline
export function sbc(value: u32): void {
  sub(value, Reg.carry);
}

/** Sets all four flags, and passes the result on. */
@inline
function flag(result: u32, carry: u32, digit: u32 = 0): u32 {
  Reg.carry = carry;
  Reg.digit = digit;
  return (Reg.result = result);
}

@inline
export function and(value: u32): void {
  Reg.a = flag(Reg.a & value, 0, HALF_CARRY);
}

@inline
export function xor(value: u32): void {
  Reg.a = flag(Reg.a ^ value, 0);
}

@inline
export function or(value: u32): void {
  Reg.a = flag(Reg.a | value, 0);
}

@inline
export function inc(value: u32): u32 {
  Reg.digit = value ^ (value + 1);
  return (Reg.result = (value + 1) & 0xff);
}

@inline
export function dec(value: u32): u32 {
  Reg.digit = (value ^ (value - 1)) | SUBTRACTED;
  return (Reg.result = (value - 1) & 0xff);
}

@inline
export function addHl(value: u32): void {
  const sum = Reg.hl + value;
  Reg.digit = (Reg.hl ^ value ^ sum) >> 8;
  Reg.carry = sum >> 16;
  Reg.hl = sum & 0xffff;
  idle();
}

/** The flags come from the low byte, as if the offset had no sign. */
@inline
export function offsetSp(offset: u32): u32 {
  const sum = Reg.sp + offset;
  const carries = Reg.sp ^ offset ^ sum;
  flag(1, (carries >> 8) & 1, carries & HALF_CARRY);
  idle();
  return sum & 0xffff;
}

@inline
export function daa(): void {
  const subtracted = Reg.digit & SUBTRACTED;
  const added = u32(subtracted == 0);
  const fixesUnits = u32((Reg.digit & HALF_CARRY) != 0) | (added & u32((Reg.a & 0x0f) > 9));
  const fixesTens = Reg.carry | (added & u32(Reg.a > 0x99));
  const fix = fixesUnits * 0x06 + fixesTens * 0x60;
  Reg.a = flag(select(Reg.a + fix, Reg.a - fix, added) & 0xff, fixesTens, subtracted);
}

@inline
export function cpl(): void {
  Reg.a ^= 0xff;
  Reg.digit = SUBTRACTED | HALF_CARRY;
}

@inline
export function setCarry(carry: u32): void {
  Reg.carry = carry;
  Reg.digit = 0;
}

@inline
function shiftLeft(value: u32, bitIn: u32): u32 {
  return flag(((value << 1) | bitIn) & 0xff, value >> 7);
}

@inline
function shiftRight(value: u32, bitIn: u32): u32 {
  return flag((value >> 1) | (bitIn << 7), value & 1);
}

@inline
export function rlc(value: u32): u32 {
  return shiftLeft(value, value >> 7);
}

@inline
export function rrc(value: u32): u32 {
  return shiftRight(value, value & 1);
}

@inline
export function rl(value: u32): u32 {
  return shiftLeft(value, Reg.carry);
}

@inline
export function rr(value: u32): u32 {
  return shiftRight(value, Reg.carry);
}

/** RLCA, RRCA, RLA and RRA always clear Z. */
@inline
export function rotateA(rotated: u32): void {
  Reg.a = rotated;
  Reg.result = 1;
}

/** Applies the operation in the top five bits of an opcode after $CB. BIT returns the byte as it was. */
@inline
export function bitOperation(opcode: u32, value: u32): u32 {
  // prettier-ignore
  switch (opcode >> 3) {
    case 0: return rlc(value);
    case 1: return rrc(value);
    case 2: return rl(value);
    case 3: return rr(value);
    case 4: return shiftLeft(value, 0); // SLA
    case 5: return shiftRight(value, value >> 7); // SRA
    case 6: return flag(((value << 4) | (value >> 4)) & 0xff, 0); // SWAP
    case 7: return shiftRight(value, 0); // SRL
  }
  const mask: u32 = 1 << ((opcode >> 3) & 7);
  if (!isBitTest(opcode)) return opcode & 0x40 ? value | mask : value & ~mask; // SET, RES
  flag(value & mask, Reg.carry, HALF_CARRY);
  return value;
}

@inline
export function isBitTest(opcode: u32): bool {
  return opcode >> 6 == 1;
}
