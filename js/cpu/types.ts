import type { Beam } from './screen.ts';
import type { Address } from './symbols.ts';

export type StopReason =
  /** PC reached `until`, or the called routine returned. */
  | 'target'
  /** A breakpoint was reached, or a hook called `stop`. */
  | 'breakpoint'
  /** `maxCycles` have passed. */
  | 'limit'
  /** `frames` have passed. */
  | 'frame'
  /** A 6502 ran one of its twelve JAM opcodes. */
  | 'jam'
  /** An SM83 ran one of its eleven unused opcodes. */
  | 'illegal';

export type UnemulatedHardware = 'cartridge RAM' | 'sound' | 'serial bits';

export interface RunOptions {
  /** Stop before the instruction at this address, or at any of these. */
  until?: Address | readonly Address[];
  /** Stop after the instruction that reaches this many cycles. The default is 1,000,000,000. */
  maxCycles?: number;
  /** On a machine, stop when this many frames have begun. */
  frames?: number;
}

export interface RunResult {
  reason: StopReason;
  /** Clock cycles on the 6502, and T-cycles on the SM83. */
  cycles: number;
  pc: number;
  /** Hardware that the program used and that the machine does not emulate. If any, the run may differ from a console's. */
  unemulated: UnemulatedHardware[];
}

/** An address, or the first and last of a range. */
export type AddressRange = Address | readonly [Address, Address];

export type AccessHook = (address: number, value: number) => void;

/**
 * A register (`a`, `hl`), a flag (`carry`), or an address with an optional size: `seed`, `$80`, `wScore:2`, and `wHP:2be` for big-endian.
 * Brackets mean memory, for a symbol that is named like a register: `[x]`.
 */
export type Place = string | number;

export interface CallOptions {
  /** Values to put in places first. A list of bytes is written from an address up. */
  inputs?: Readonly<Record<Place, number | ArrayLike<number>>>;
  /** Places to read afterwards. */
  outputs?: readonly Place[];
  /** The default is 10,000,000. */
  maxCycles?: number;
}

export interface CallResult<Registers> extends Omit<RunResult, 'pc'> {
  registers: Registers;
  outputs: Record<Place, number>;
}

/** `from` defaults to 0, `to` to the most that the place holds, and `step` to 1. */
export interface Range {
  from?: number;
  to?: number;
  step?: number;
}

export interface SweepOptions {
  /** Each range is swept, the last fastest. The other inputs are the same for every call. */
  inputs: Readonly<Record<Place, Range | number | ArrayLike<number>>>;
  outputs?: readonly Place[];
  /** For each call. The default is 10,000,000. */
  maxCycles?: number;
}

export interface SweepSummary {
  calls: number;
  unemulated: UnemulatedHardware[];
}

/** Row i of each column belongs to call i. */
export interface SweepTable extends SweepSummary {
  inputs: Record<Place, Uint32Array>;
  outputs: Record<Place, Uint32Array>;
  cycles: Uint32Array;
  /** The calls that did not return. Their rows hold the places as they were when the call was stopped. */
  unfinished: { row: number; reason: StopReason }[];
}

export interface Histogram extends SweepSummary {
  /** Each combination of outputs that came up, in ascending order, with the values in the order of `outputs`. */
  outcomes: { values: number[]; count: number }[];
  /** How many calls took each number of cycles, in ascending order. */
  cycles: { cycles: number; count: number }[];
  /** How many calls did not return. They are in neither list. */
  unfinished: number;
}

export interface Instruction {
  address: number;
  bank?: number;
  /** The symbol at this address. */
  label?: string;
  bytes: number[];
  text: string;
}

export interface TraceEntry<Registers> extends Instruction {
  /** When it began, counted from power-on. */
  at: number;
  /** How long it took. */
  cycles: number;
  /** The registers before it. */
  registers: Registers;
  /** On a console, where it was drawing when the instruction began. */
  beam?: Beam;
}
