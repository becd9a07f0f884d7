// An MBC3's real-time clock. It keeps the console's own time, from day 0 at power-on.
import { now } from '../shared/clock';
import { BOARD_STATE } from '../shared/state';

const SECOND: u64 = 1 << 22;
const DAY: u64 = 86400 * SECOND;
const DAYS: u64 = 512;

export enum ClockRegister {
  Seconds = 8,
  Minutes,
  Hours,
  Days,
  Control,
}

enum Control {
  NinthDayBit = 0x01,
  Halted = 0x40,
  Carry = 0x80,
}

@unmanaged
export class ClockChip {
  /** Its count of cycles while it is halted; otherwise, what to add to the time. */
  offset: i64;
  control: u8;
  /** A 1 latches only after a 0. */
  isArmed: bool;
}

const chip = changetype<ClockChip>(BOARD_STATE + 160);
const LATCHED = BOARD_STATE + 170 - ClockRegister.Seconds;

@inline
function elapsed(): i64 {
  return chip.control & Control.Halted ? 0 : now();
}

function count(): u64 {
  const cycles = <u64>(chip.offset + elapsed());
  if (cycles >= DAYS * DAY) chip.control |= <u8>Control.Carry;
  chip.offset = (cycles % (DAYS * DAY)) - elapsed();
  return cycles % (DAYS * DAY);
}

/** The cycles in one of a register's units. That of the one after the last is the whole count's span. */
function unitOf(register: ClockRegister): u64 {
  // prettier-ignore
  switch (register) {
    case ClockRegister.Seconds: return SECOND;
    case ClockRegister.Minutes: return 60 * SECOND;
    case ClockRegister.Hours: return 3600 * SECOND;
    case ClockRegister.Days: return DAY;
    case ClockRegister.Control: return 256 * DAY;
    default: return DAYS * DAY;
  }
}

@inline
function fieldOf(cycles: u64, register: ClockRegister): u64 {
  return (cycles % unitOf(register + 1)) / unitOf(register);
}

export function latchClock(value: u32): void {
  if (chip.isArmed && value == 1) {
    const cycles = count();
    for (let register = ClockRegister.Seconds; register <= ClockRegister.Control; register++) {
      store<u8>(LATCHED + register, fieldOf(cycles, register) | (register == ClockRegister.Control ? chip.control : 0));
    }
  }
  chip.isArmed = value == 0;
}

export function readClock(register: ClockRegister): u32 {
  return register <= ClockRegister.Control ? load<u8>(LATCHED + register) : 0xff;
}

/** Setting the seconds also starts a new second. */
export function writeClock(register: ClockRegister, value: u32): void {
  if (register > ClockRegister.Control) return;
  let cycles = count();
  if (register == ClockRegister.Seconds) cycles -= cycles % SECOND;
  if (register == ClockRegister.Control) chip.control = <u8>(value & (Control.Halted | Control.Carry));
  const field = register == ClockRegister.Control ? value & Control.NinthDayBit : value;
  chip.offset = cycles + (<u64>field - fieldOf(cycles, register)) * unitOf(register) - elapsed();
}
