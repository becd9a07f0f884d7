import type { Instruction, Line, Timing } from './listing.ts';

/** One byte of the state, counted from the lowest, or the accumulator. */
export type Cell = number | 'a';

export interface Placement {
  /** The label of the state. */
  state: string;
  address: number;
  size: number;
}

/** The few operations that the routines are made of. Only `rotate` and the carry operations promise a carry. */
export interface Instructions {
  /** Brings the state within reach of the operations below. The byte `held` goes into the accumulator. */
  enter(held: number | undefined): Line[];
  /** Puts it back, and leaves its low byte in the accumulator. */
  leave(held: number | undefined, looped: boolean): Line[];
  load(byte: number): Line[];
  store(byte: number): Line[];
  xorWith(byte: number): Line[];
  constant(operation: 'load' | 'xor' | 'or' | 'and', value: number): Instruction;
  /** Shifts a bit out into the carry, and shifts in the old carry or a 0. */
  rotate(cell: Cell, left: boolean, carryIn: boolean): Line[];
  /** Moves the accumulator's bits one place; what comes in does not matter. */
  slide(left: boolean): Instruction;
  setCarry(): Instruction;
  /** Compares the accumulator, and says which carry means "at least `value`". */
  compare(value: number): { line: Instruction; atLeast: boolean };
  branch(when: 'carry' | 'no carry' | 'not equal', label: string): Instruction;
  repeat(passes: number, body: Line[]): Line[];
  return(): Instruction;
}

export interface Target extends Timing {
  assembler: string;
  unit: string;
  /** The registers that a call may change. */
  changes: string;
  defaultOrigin: number;
  defaultAddress: number;
  /** The range that the state may lie in. */
  memory: [number, number];
  /** The address that code from `origin` must end before. */
  codeEnd(origin: number): number;
  header(placement: Placement, origin: number | undefined): string[];
  label(name: string): string;
  instructions(placement: Placement): Instructions;
}
