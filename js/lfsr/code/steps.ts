// One step of a register, in operations that both processors have.

import { bitsOf } from '../numbers.ts';
import type { Register } from '../register.ts';
import type { Line } from './listing.ts';
import type { Cell, Instructions } from './target.ts';

export interface Step {
  /** The byte that stays in the accumulator throughout, if one can. */
  held: number | undefined;
  /** `skip` names the step's one label. */
  lines(skip: string): Line[];
}

/** A register as it lies in memory. */
class Bytes {
  readonly left: boolean;
  readonly xnor: boolean;
  readonly top: number;
  /** The bit just above the top byte's share of the state, or 0 if the byte is full. */
  readonly overflow: number;
  /** From the byte that a bit enters to the byte that it leaves. */
  readonly order: number[];
  readonly #batari: boolean;

  constructor({ width, form, shift, feedback }: Register) {
    this.left = shift === 'left';
    this.xnor = feedback === 'xnor';
    this.top = (width - 1) >> 3;
    this.overflow = width % 8 ? 1 << (width % 8) : 0;
    this.order = Array.from({ length: this.top + 1 }, (_, i) => (this.left ? i : this.top - i));
    this.#batari = form === 'batari';
  }

  isMirrored(byte: number): boolean {
    return this.#batari && byte === 0;
  }
}

function tapBytes(register: Register, bytes: Bytes): number[] {
  const masks = bytes.order.map(() => 0);
  for (const bit of bitsOf(BigInt(register.tap)))
    masks[bit >> 3] |= 1 << (bytes.isMirrored(bit >> 3) ? 7 - bit : bit & 7);
  return masks;
}

/** Shifts, then XORs the tap in if a 1 fell out. Under XNOR a 1 is shifted in, and the tap follows a 0. */
function galois(register: Register, cpu: Instructions): Step {
  const bytes = new Bytes(register);
  const { left, xnor, top, overflow } = bytes;
  const taps = tapBytes(register, bytes);
  // A bit that leaves a partly used top byte stays in it, until the tap or a mask clears it.
  if (left && !xnor) taps[top] |= overflow;
  const topNeedsA = overflow > 0 && (left || xnor);
  const edited = bytes.order.filter((byte) => taps[byte] || (byte === top && topNeedsA));
  const held = edited.length === 1 ? edited[0] : undefined;
  const edit = (byte: number, ...lines: Line[]): Line[] =>
    byte === held ? lines : [...cpu.load(byte), ...lines, ...cpu.store(byte)];

  const comparison = left && overflow ? cpu.compare(overflow) : undefined;
  const shiftByte = (byte: number, place: number): Line[] => {
    const rotate = (cell: Cell, carryIn: boolean): Line[] => cpu.rotate(cell, left !== bytes.isMirrored(byte), carryIn);
    if (byte === top && topNeedsA && !left) return edit(top, cpu.constant('or', overflow), ...rotate('a', false));
    const first = place === 0 && xnor ? [cpu.setCarry()] : [];
    const carryIn = place > 0 || xnor;
    if (byte === top && comparison) return [...first, ...edit(top, ...rotate('a', carryIn), comparison.line)];
    return [...first, ...rotate(byte === held ? 'a' : byte, carryIn)];
  };
  const carryMeansOne = comparison?.atLeast ?? true;
  return {
    held,
    lines: (skip) => [
      ...bytes.order.flatMap(shiftByte),
      cpu.branch(carryMeansOne === xnor ? 'carry' : 'no carry', skip),
      ...bytes.order.flatMap((byte) => (taps[byte] ? edit(byte, cpu.constant('xor', taps[byte])) : [])),
      { label: skip },
      ...(comparison && xnor ? edit(top, cpu.constant('and', overflow - 1)) : []),
    ],
  };
}

/** XORs the tapped bits together in the accumulator, sliding each under the next, and shifts the sum into the carry. */
function parityToCarry(register: Register, cpu: Instructions): Line[] {
  const taps = bitsOf(BigInt(register.tap)).map((bit) => ({ byte: bit >> 3, column: bit & 7 }));
  const columns = taps.map(({ column }) => column);
  const left = 7 - Math.min(...columns) <= Math.max(...columns);
  taps.sort((a, b) => (left ? a.column - b.column : b.column - a.column));
  const slide = (from: number, to: number): Line[] =>
    Array.from({ length: Math.abs(to - from) }, () => cpu.slide(left));
  return [
    ...taps.flatMap(({ byte, column }, i) =>
      i ? [...slide(taps[i - 1].column, column), ...cpu.xorWith(byte)] : cpu.load(byte),
    ),
    ...(register.feedback === 'xnor' ? [cpu.constant('xor', 0xff)] : []),
    ...slide(taps.at(-1)!.column, left ? 8 : -1),
  ];
}

function fibonacci(register: Register, cpu: Instructions): Step {
  const { left, top, overflow, order } = new Bytes(register);
  const partialTop = (skip: string): Line[] =>
    left
      ? [...cpu.rotate('a', true, true), cpu.constant('and', overflow - 1)]
      : [cpu.branch('no carry', skip), cpu.constant('or', overflow), { label: skip }, ...cpu.rotate('a', false, false)];
  return {
    held: undefined,
    lines: (skip) => [
      ...parityToCarry(register, cpu),
      ...order.flatMap((byte) =>
        byte === top && overflow
          ? [...cpu.load(top), ...partialTop(skip), ...cpu.store(top)]
          : cpu.rotate(byte, left, true),
      ),
    ],
  };
}

export function stepRoutine(register: Register, cpu: Instructions, steps: number, unroll: boolean): Line[] {
  const { held, lines } = (register.form === 'fibonacci' ? fibonacci : galois)(register, cpu);
  const looped = steps > 1 && !unroll;
  const body = looped
    ? cpu.repeat(steps, lines('.skip'))
    : Array.from({ length: steps }, (_, i) => lines(steps > 1 ? `.skip${i + 1}` : '.skip')).flat();
  return [...cpu.enter(held), ...body, ...cpu.leave(held, looped), cpu.return()];
}
