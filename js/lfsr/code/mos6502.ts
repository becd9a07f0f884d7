// The state stays in memory, and X counts a loop's passes.

import { dollars, op, type Instruction } from './listing.ts';
import type { Instructions, Placement, Target } from './target.ts';

const IMMEDIATES = { load: ['lda', 0xa9], xor: ['eor', 0x49], or: ['ora', 0x09], and: ['and', 0x29] } as const;
const BRANCHES = { carry: ['bcs', 0xb0], 'no carry': ['bcc', 0x90], 'not equal': ['bne', 0xd0] } as const;
/** By opcode: bit 6 is "right" and bit 5 is "through the carry". */
const SHIFTS = ['asl', 'rol', 'lsr', 'ror'];

function instructions({ state, address }: Placement): Instructions {
  /** An absolute address costs a byte and a cycle more than one in the zero page. */
  const onState = (name: string, opcode: number, cycles: number, byte: number): Instruction[] => {
    const at = address + byte;
    const text = `${name} ${state}${byte ? `+${byte}` : ''}`;
    return [at < 0x100 ? op(text, cycles, opcode, at) : op(text, cycles + 1, opcode + 8, at & 0xff, at >> 8)];
  };
  const shiftA = (kind: number): Instruction => op(SHIFTS[kind], 2, kind * 0x20 + 0x0a);
  const cpu: Instructions = {
    enter: (held) => (held === undefined ? [] : cpu.load(held)),
    leave: (held) => [...(held === undefined ? [] : cpu.store(held)), ...(held === 0 ? [] : cpu.load(0))],
    load: (byte) => onState('lda', 0xa5, 3, byte),
    store: (byte) => onState('sta', 0x85, 3, byte),
    xorWith: (byte) => onState('eor', 0x45, 3, byte),
    constant: (operation, value) =>
      op(`${IMMEDIATES[operation][0]} #${dollars(value)}`, 2, IMMEDIATES[operation][1], value),
    rotate(cell, left, carryIn) {
      const kind = (left ? 0 : 2) + Number(carryIn);
      return cell === 'a' ? [shiftA(kind)] : onState(SHIFTS[kind], kind * 0x20 + 0x06, 5, cell);
    },
    slide: (left) => shiftA(left ? 0 : 2),
    setCarry: () => op('sec', 2, 0x38),
    compare: (value) => ({ line: op(`cmp #${dollars(value)}`, 2, 0xc9, value), atLeast: true }),
    branch: (when, label) => ({
      ...op(`${BRANCHES[when][0]} ${label}`, 2, BRANCHES[when][1]),
      branch: { label, cycles: 3 },
    }),
    repeat: (passes, body) => [
      op(`ldx #${passes & 0xff}`, 2, 0xa2, passes & 0xff),
      { label: '.loop' },
      ...body,
      op('dex', 2, 0xca),
      cpu.branch('not equal', '.loop'),
    ],
    return: () => op('rts', 6, 0x60),
  };
  return cpu;
}

const DEFAULT_ORIGIN = 0xf000;

export const MOS6502: Target = {
  assembler: 'dasm',
  unit: 'cycles',
  changes: 'A, the flags and, if it loops or waits for a press, X',
  callCycles: 6,
  pageCrossing: 1,
  defaultOrigin: DEFAULT_ORIGIN,
  defaultAddress: 0x80,
  memory: [0, 0xffff],
  codeEnd: () => 0x10000,
  header: ({ state, address }, origin = DEFAULT_ORIGIN) => [
    '    processor 6502',
    `${state} = ${dollars(address)}`,
    `    org ${dollars(origin, 4)}`,
  ],
  label: (name) => `${name} subroutine`,
  instructions,
};
