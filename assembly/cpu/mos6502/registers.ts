import { Slice } from '../shared/clock';
import { CORE_STATE } from '../shared/state';

export enum Flag {
  Carry = 0x01,
  Zero = 0x02,
  Mask = 0x04,
  Decimal = 0x08,
  Break = 0x10,
  Unused = 0x20,
  Overflow = 0x40,
  Negative = 0x80,
}

/** The registers while the CPU runs. Flags are kept in whatever form is cheapest to set. */
export class Reg {
  static pc: u32 = 0;
  static a: u32 = 0;
  static x: u32 = 0;
  static y: u32 = 0;
  static s: u32 = 0;
  /** 0 or 1. */
  static carry: u32 = 0;
  /** V is bit 7. */
  static overflow: u32 = 0;
  /** The last result. Z: its low byte is 0. N: bit 7 or bit 15, which lets both be set. */
  static result: u32 = 0;
  /** Where a read-modify-write instruction writes back. It means nothing between instructions. */
  static target: u32 = 0;
}

@unmanaged
export class Mos6502State {
  pc: u16;
  result: u16;
  a: u8;
  x: u8;
  y: u8;
  s: u8;
  carry: u8;
  overflow: u8;
  /** The I, D and B bits of P, which change too seldom to earn a place in `Reg`. */
  modes: u8;
  /** The IRQ line is held low. */
  irq: bool;
  /** An edge on the NMI line has not been served yet. */
  nmi: bool;
  /** The last instruction changed I after it had polled the IRQ line. */
  isMaskLate: bool;
  isJammed: bool;
}

export const cpu = changetype<Mos6502State>(CORE_STATE);

@inline
export function loadRegisters(): void {
  Reg.pc = cpu.pc;
  Reg.a = cpu.a;
  Reg.x = cpu.x;
  Reg.y = cpu.y;
  Reg.s = cpu.s;
  Reg.carry = cpu.carry;
  Reg.overflow = cpu.overflow;
  Reg.result = cpu.result;
  Slice.resume();
}

@inline
export function saveRegisters(): void {
  cpu.pc = <u16>Reg.pc;
  cpu.a = <u8>Reg.a;
  cpu.x = <u8>Reg.x;
  cpu.y = <u8>Reg.y;
  cpu.s = <u8>Reg.s;
  cpu.carry = <u8>Reg.carry;
  cpu.overflow = <u8>Reg.overflow;
  cpu.result = <u16>Reg.result;
  Slice.park();
}

@inline
export function isZero(): bool {
  return (Reg.result & 0xff) == 0;
}

@inline
export function isNegative(): bool {
  return (Reg.result & 0x8080) != 0;
}

@inline
export function hasOverflow(): bool {
  return (Reg.overflow & 0x80) != 0;
}

@inline
export function isDecimal(): bool {
  return (cpu.modes & Flag.Decimal) != 0;
}

/** Sets N and Z from a byte, and passes it on. */
@inline
export function test(value: u32): u32 {
  return (Reg.result = value);
}

/** Sets N from bit 7 of one value and Z from the low byte of another. */
@inline
export function testApart(negative: u32, zero: u32): void {
  Reg.result = ((negative & 0x80) << 8) | u32((zero & 0xff) != 0);
}

@inline
export function status(): u32 {
  const flags =
    ((Reg.result | (Reg.result >> 8)) & Flag.Negative) |
    ((Reg.overflow >> 1) & Flag.Overflow) |
    (u32(isZero()) << 1) |
    Reg.carry;
  return flags | Flag.Unused | (<u32>cpu.modes);
}

/** B is no flag of the chip's, so this leaves it alone. */
@inline
export function setStatus(p: u32): void {
  Reg.carry = p & Flag.Carry;
  Reg.overflow = p << 1;
  Reg.result = ((p * 0x101) & ((Flag.Negative << 8) | Flag.Zero)) ^ Flag.Zero;
  cpu.modes = <u8>((cpu.modes & Flag.Break) | (p & (Flag.Mask | Flag.Decimal)));
}
