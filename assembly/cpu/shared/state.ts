// Everything that a snapshot holds is one block: a header of registers and devices, then the board's RAM.
import { Stop, Unemulated } from '../protocol';

export const HEADER_SIZE: usize = 256;
/** A Game Boy's upper 32 KiB and its largest cartridge RAM. */
export const LARGEST_MEMORY: usize = 0x8000 + 0x20000;

export const STATE = memory.data(<i32>(HEADER_SIZE + LARGEST_MEMORY), 16);
export const CORE_STATE = STATE + 48;
export const BOARD_STATE = STATE + 80;
export const MEMORY = STATE + HEADER_SIZE;

export const NEVER: i64 = 0x4000000000000000;

@unmanaged
export class Control {
  /** When the current slice was due to end. */
  sliceEnd: i64;
  /** The earliest time at which a device does something by itself. */
  nextEvent: i64;
  /** Cycles left in the slice. It goes below zero when the last instruction runs over. */
  left: i32;
  /** Cycles taken off the slice by ending it early. */
  cut: i32;
  /** One more than the address whose `Mark.Stop` has been reported already, or 0. */
  served: u32;
  frames: u32;
  stop: Stop;
  /** A bit for each `Unemulated` met in this run. */
  unemulated: u32;
}

/** What the wrapper has asked for. It is no part of a snapshot. */
@unmanaged
export class Settings {
  limit: i64;
  /** The value of `control.frames` at which to stop, or -1. */
  lastFrame: i64;
  untilSample: i32;
  /** Where the interpreter last took over. */
  stintStart: u32;
  /** How many more instructions go on the trail. */
  trailLeft: u32;
  hasAccessHooks: bool;
}

export const control = changetype<Control>(STATE);
export const settings = changetype<Settings>(memory.data(offsetof<Settings>(), 8));

/** A byte of `Mark` bits for each address. */
export const MARKS = memory.data(0x10000, 16);

@inline
export function marksAt(address: u32): u32 {
  return load<u8>(address, MARKS);
}

@inline
export function noteUnemulated(hardware: Unemulated): void {
  control.unemulated |= 1 << hardware;
}
