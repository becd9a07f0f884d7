// The numbers that cross between the four CPU modules and their wrapper.

/** Why the scheduler handed control back. */
export enum Stop {
  None,
  Limit,
  /** The next instruction has `Mark.Stop`. */
  Mark,
  /** The interpreter has run for a while; its place is a sample of the hot code. */
  Sample,
  /** The wrapper has something to do between instructions. */
  Pause,
  /** A hook asked for it. */
  Requested,
  Frame,
  Jam,
  Illegal,
  /** A routine reached `RETURN_ADDRESS`. */
  Returned,
  /** A sweep has filled its buffer or finished. */
  Rows,
}

/** What the CPU does next. */
export enum Activity {
  Instruction,
  Interrupt,
  /** Halted, stopped or jammed. */
  Sleep,
}

/** One byte of these per address. */
export enum Mark {
  Stop = 1,
  /** Compiled code may start here. */
  Entry = 2,
  Read = 4,
  Write = 8,
  /** Compiled code may run through here. */
  Compiled = 16,
  /** Compiled code may have taken this byte as a constant. */
  Constant = 32,
}

/** A place is an address or a register number in the low 16 bits, with these above it. */
export enum Place {
  BytesShift = 16,
  BytesMask = 7,
  BigEndian = 0x100000,
  Register = 0x200000,
  /** For one of a register's flags, its mask stands here. */
  FlagShift = 22,
}

export enum Mos6502Register {
  Pc,
  S,
  A,
  X,
  Y,
  P,
  Irq,
  Nmi,
}

export enum Sm83Register {
  Pc,
  Sp,
  A,
  F,
  B,
  C,
  D,
  E,
  H,
  L,
  Af,
  Bc,
  De,
  Hl,
  Ime,
  Ei,
  Ie,
  If,
  Halted,
  Stopped,
}

export enum Mapper {
  None,
  Mbc1,
  Mbc3,
  Mbc5,
  Mbc2,
  /** An MBC1 in a cartridge of several games. */
  Mbc1Multi,
}

/** How an Atari cartridge switches. Those from `Fe` on watch the bus outside their own space. */
export enum Scheme {
  /** All 4 KiB at once, with a hotspot for each bank. */
  Whole,
  E0,
  E7,
  Fe,
  ThreeF,
  ThreeE,
}

/** Hardware that a program used and a machine does not emulate: one bit each. */
export enum Unemulated {
  CartridgeWrites,
  Sound,
  SerialBits,
}

/** Where a called routine returns to. Neither machine has memory that can hold code there. */
export const RETURN_ADDRESS = 0xffff;

/** A module's own data fits below this, and a cartridge's ROM starts here. */
export const ROM_START = 0xa0000;
/** An Atari keeps its log and its picture after the largest ROM, in this much room. */
export const TIA_ROOM_START = ROM_START + 0x80000;
export const TIA_ROOM = 0x130000;

/** An Atari's picture has at most this many rows. */
export const MOST_ROWS = 1024;
/** The steps of a paddle's resistance. */
export const PADDLE_TURN = 0xffff;

export const SWEEP_ROWS = 512;
/** The most swept inputs, and the most outputs. */
export const SWEEP_PLACES = 12;
/** The instructions in a trail, which the compiler asks for before it picks what to compile. */
export const TRAIL_LENGTH = 2048;
/** Compiled regions are found by the low bits of their entries' locations. */
export const ENTRY_SLOTS = 0x10000;
