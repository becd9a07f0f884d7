// The state of the TIA's picture. It runs behind the CPU, and is brought up to date from the log of writes.
import { MEMORY } from '../../shared/state';
import { Register } from './registers';

/** In colour clocks, of which a CPU cycle has three. The blank comes first, and then a pixel for each clock. */
export const LINE: u32 = 228;
export const BLANK: u32 = 68;
export const WIDTH: u32 = 160;

/** A cell is the four pixels of one playfield bit. Sets of cells are the low 40 bits of a u64, leftmost first. */
export const CELLS: u32 = 40;
export const ALL_CELLS: u64 = ((<u64>1) << CELLS) - 1;

export enum Layer {
  Player0,
  Player1,
  Missile0,
  Missile1,
  Ball,
  Playfield,
}

export const MOVABLES: u32 = Layer.Playfield;
export const ALL_MOVABLES: u32 = (1 << MOVABLES) - 1;

@unmanaged
export class Video {
  /** The lit cells of the playfield. */
  playfield: u64;
  /** The cells whose pixels have to be worked out. While there are none, most writes need not even know the time. */
  busyCells: u64;
  /** In colour clocks. Like `ticks`, it wraps. */
  time: i32;
  /** How many pixels have passed, which is what clocks the movable objects. */
  ticks: i32;
  beam: u32;
  /** Lines since the frame began. */
  row: u32;
  /** `BLANK`, or more on a line that HMOVE lengthens it. */
  blankEnd: u32;
  /** How many pulses HMOVE has sent, and a bit for each object that still takes them. */
  pulses: u32;
  moving: u32;
  /** A bit for each object whose footprint is wider than it need be. */
  loose: u32;
  /** A bit for each object whose graphics are not blank. */
  showing: u32;
  /** The latches: two bits for each collision register. */
  collisions: u32;
  /** Whether this line's right half mirrors its left. */
  isMirrored: bool;
  /** What the playfield gives out through the blank. */
  isPlayfieldHeld: bool;
}

/** It has two pages of the board's memory to itself. */
export const VIDEO_OFFSET: usize = 0x100;
export const VIDEO_SIZE: usize = 0x130;
export const VIDEO = MEMORY + VIDEO_OFFSET;
export const video = changetype<Video>(VIDEO);
const WRITTEN = VIDEO + 0x40;
/** The older copies of GRP0, GRP1 and ENABL, which vertical delay shows, at the registers' own offsets. */
const DELAYED = VIDEO + 0x80 - Register.Grp0;
/** For each missile, the value of `ticks` when RESMP locked it. */
export const LOCKED_AT = VIDEO + 0x88;
export const OBJECTS = VIDEO + 0x90;

/** The byte last written to a register. */
@inline
export function written(register: Register): u32 {
  return load<u8>(register, WRITTEN);
}

/** The same for eight registers in a row. */
@inline
export function writtenFrom(register: Register): v128 {
  return v128.load64_zero(register, WRITTEN);
}

@inline
export function setWritten(register: Register, value: u32): void {
  store<u8>(register, value, WRITTEN);
}

@inline
export function delayed(register: Register): u32 {
  return load<u8>(register, DELAYED);
}

@inline
export function copyToDelayed(register: Register): void {
  store<u8>(register, written(register), DELAYED);
}

@inline
export function isInBlank(): bool {
  return video.beam < video.blankEnd;
}

/** For a count from 0 to 63. */
@inline
export function lowBits(count: u32): u64 {
  return ((<u64>1) << count) - 1;
}

/** The cells that hold the pixels from `from` up to `to`. */
@inline
export function cellsBetween(from: u32, to: u32): u64 {
  return lowBits((to + 3) >> 2) & ~lowBits(from >> 2);
}

@inline
export function reverseByte(byte: u32): u32 {
  return (<u32>((((<u64>byte * 0x80200802) & 0x0884422110) * 0x0101010101) >> 32)) & 0xff;
}
