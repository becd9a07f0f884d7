// The link port. The two bytes are exchanged whole, at the moment when the last bit would arrive.
import { now } from '../shared/clock';
import { BOARD_STATE, NEVER } from '../shared/state';
import { Interrupt, requestInterrupt } from '../sm83/registers';
import { divider } from './timer';

const HALF_BIT: u32 = 256;
const START: u32 = 0x80;
const OWN_CLOCK: u32 = 0x01;

/** Hands a byte to whatever is plugged in, and returns the reply. */
@external('host', 'exchange')
declare function exchange(byte: u32): u32;

@unmanaged
export class Serial {
  /** When the transfer that this Game Boy is clocking ends. */
  event: i64;
  data: u8;
  control: u8;
}

export const serial = changetype<Serial>(BOARD_STATE + 56);

function finishTransfer(received: u32): void {
  serial.data = <u8>received;
  serial.control &= <u8>~START;
  requestInterrupt(Interrupt.Serial);
}

/** A write to SC restarts the bit clock, which then turns over with the divider, so the first half of a bit is short. */
export function writeSerialControl(value: u32): void {
  serial.control = <u8>(value & (START | OWN_CLOCK));
  serial.event = serial.control == (START | OWN_CLOCK) ? now() + 16 * HALF_BIT - (divider() % HALF_BIT) : NEVER;
}

/** Call this before DIV is cleared, which begins the half bit again, or ends it if most of it has passed. */
export function realignSerial(): void {
  const passed = <i64>(divider() % HALF_BIT);
  if (serial.event != NEVER) serial.event += passed < <i64>HALF_BIT / 2 ? passed : passed - HALF_BIT;
}

export function syncSerial(): void {
  if (serial.event > now()) return;
  serial.event = NEVER;
  finishTransfer(exchange(serial.data));
}

/** The other end has clocked a byte in. Unless this end was waiting for it, the line stays high. */
export function receive(byte: u32): u32 {
  if (serial.control != START) return 0xff;
  const sent = serial.data;
  finishTransfer(byte);
  return sent;
}

/** Cycles until the byte that this Game Boy is clocking is through. */
export function untilExchange(): f64 {
  return <f64>(serial.event - now());
}
