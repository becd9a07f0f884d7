import { Slice } from '../shared/clock';
import { CORE_STATE } from '../shared/state';

/** In `Reg.digit`. */
export const HALF_CARRY: u32 = 0x10;
export const SUBTRACTED: u32 = 0x200;

/** The registers while the CPU runs. Flags are kept in whatever form is cheapest to set. */
export class Reg {
  static pc: u32 = 0;
  static sp: u32 = 0;
  static a: u32 = 0;
  static b: u32 = 0;
  static c: u32 = 0;
  static d: u32 = 0;
  static e: u32 = 0;
  static hl: u32 = 0;
  /** The last result, a byte: Z is set when it is 0. */
  static result: u32 = 0;
  /** 0 or 1. */
  static carry: u32 = 0;
  /** H and N, which only DAA and PUSH AF read. Its other bits mean nothing. */
  static digit: u32 = 0;

  @inline
  static get h(): u32 {
    return Reg.hl >> 8;
  }

  @inline
  static set h(value: u32) {
    Reg.hl = (Reg.hl & 0xff) | (value << 8);
  }

  @inline
  static get l(): u32 {
    return Reg.hl & 0xff;
  }

  @inline
  static set l(value: u32) {
    Reg.hl = (Reg.hl & 0xff00) | value;
  }

  @inline
  static get bc(): u32 {
    return (Reg.b << 8) | Reg.c;
  }

  @inline
  static set bc(value: u32) {
    Reg.b = value >> 8;
    Reg.c = value & 0xff;
  }

  @inline
  static get de(): u32 {
    return (Reg.d << 8) | Reg.e;
  }

  @inline
  static set de(value: u32) {
    Reg.d = value >> 8;
    Reg.e = value & 0xff;
  }

  @inline
  static get f(): u32 {
    const digit = ((Reg.digit & SUBTRACTED) >> 3) | ((Reg.digit & HALF_CARRY) << 1);
    return (u32(Reg.result == 0) << 7) | digit | (Reg.carry << 4);
  }

  @inline
  static set f(value: u32) {
    Reg.result = ~value & 0x80;
    Reg.digit = ((value << 3) & SUBTRACTED) | ((value >> 1) & HALF_CARRY);
    Reg.carry = (value >> 4) & 1;
  }

  @inline
  static get af(): u32 {
    return (Reg.a << 8) | Reg.f;
  }

  @inline
  static set af(value: u32) {
    Reg.a = value >> 8;
    Reg.f = value;
  }
}

export enum Sleep {
  Awake,
  Halted,
  Stopped,
  /** After an unused opcode, for good. */
  Locked,
}

export enum Interrupt {
  VBlank = 0x01,
  Stat = 0x02,
  Timer = 0x04,
  Serial = 0x08,
  Joypad = 0x10,
  All = 0x1f,
}

@unmanaged
export class Sm83State {
  pc: u16;
  sp: u16;
  hl: u16;
  digit: u16;
  a: u8;
  b: u8;
  c: u8;
  d: u8;
  e: u8;
  result: u8;
  carry: u8;
  /** IE and IF. */
  enabled: u8;
  requested: u8;
  ime: bool;
  /** The last instruction was EI. */
  isEnabling: bool;
  /** The next opcode's fetch fails to advance PC. */
  hasHaltBug: bool;
  sleep: u8;
}

export const cpu = changetype<Sm83State>(CORE_STATE);

@inline
export function pendingInterrupts(): u32 {
  return (<u32>cpu.enabled) & (<u32>cpu.requested) & Interrupt.All;
}

@inline
export function requestInterrupt(interrupt: Interrupt): void {
  cpu.requested |= <u8>interrupt;
}

@inline
export function loadRegisters(): void {
  Reg.pc = cpu.pc;
  Reg.sp = cpu.sp;
  Reg.hl = cpu.hl;
  Reg.a = cpu.a;
  Reg.b = cpu.b;
  Reg.c = cpu.c;
  Reg.d = cpu.d;
  Reg.e = cpu.e;
  Reg.result = cpu.result;
  Reg.carry = cpu.carry;
  Reg.digit = cpu.digit;
  Slice.resume();
}

@inline
export function saveRegisters(): void {
  cpu.pc = <u16>Reg.pc;
  cpu.sp = <u16>Reg.sp;
  cpu.hl = <u16>Reg.hl;
  cpu.a = <u8>Reg.a;
  cpu.b = <u8>Reg.b;
  cpu.c = <u8>Reg.c;
  cpu.d = <u8>Reg.d;
  cpu.e = <u8>Reg.e;
  cpu.result = <u8>Reg.result;
  cpu.carry = <u8>Reg.carry;
  cpu.digit = <u16>Reg.digit;
  Slice.park();
}
