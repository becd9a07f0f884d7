// The state is read through HL into E, D, C and B, lowest byte first, and written back at the end.

import { dollars, op, type Instruction, type Line } from './listing.ts';
import type { Cell, Instructions, Placement, Target } from './target.ts';

/** In the order of the opcodes' three-bit register field. */
const REGISTERS = ['b', 'c', 'd', 'e', 'h', 'l', '[hl]', 'a'];
const [B, E, L, AT_HL, A] = ['b', 'e', 'l', '[hl]', 'a'].map((name) => REGISTERS.indexOf(name));
const IMMEDIATES = { load: ['ld', 0x3e], xor: ['xor', 0xee], or: ['or', 0xf6], and: ['and', 0xe6] } as const;
const BRANCHES = { carry: ['c', 0x38], 'no carry': ['nc', 0x30], 'not equal': ['nz', 0x20] } as const;
/** The $CB opcodes from $10, eight apart. */
const SHIFTS = ['rl', 'rr', 'sla', 'sra', 'swap', 'srl'];

function registerOf(cell: Cell): number {
  return cell === 'a' ? A : E - cell;
}

function move(to: number, from: number): Instruction {
  return op(`ld ${REGISTERS[to]}, ${REGISTERS[from]}`, to === AT_HL || from === AT_HL ? 8 : 4, 0x40 + to * 8 + from);
}

function rotate(cell: Cell, left: boolean, carryIn: boolean): Instruction[] {
  if (cell === 'a' && carryIn) return [left ? op('rla', 4, 0x17) : op('rra', 4, 0x1f)];
  if (cell === 'a' && left) return [op('add a, a', 4, 0x87)];
  const name = carryIn ? (left ? 'rl' : 'rr') : left ? 'sla' : 'srl';
  const register = registerOf(cell);
  return [op(`${name} ${REGISTERS[register]}`, 8, 0xcb, 0x10 + SHIFTS.indexOf(name) * 8 + register)];
}

function instructions({ state, address, size }: Placement): Instructions {
  const top = size - 1;
  const lower = Array.from({ length: top }, (_, byte) => byte);
  const pointAt = (byte: number): Instruction =>
    op(`ld hl, ${state}${byte ? ` + ${byte}` : ''}`, 12, 0x21, (address + byte) & 0xff, (address + byte) >> 8);
  // A fourth byte takes B, so L counts a loop's passes and HL has to be set again.
  const counter = size < 4 ? B : L;
  const cpu: Instructions = {
    enter: (held) => [
      pointAt(0),
      ...lower.flatMap((byte) => [op('ld a, [hl+]', 8, 0x2a), ...cpu.store(byte)]),
      move(registerOf(held === top ? 'a' : top), AT_HL),
      ...(held === undefined || held === top ? [] : cpu.load(held)),
    ],
    leave: (held, looped) => [
      ...(held === undefined || held === top ? [] : cpu.store(held)),
      ...(looped && counter === L ? [pointAt(top)] : []),
      ...(held === top ? [] : cpu.load(top)),
      ...lower.toReversed().flatMap((byte) => [op('ld [hl-], a', 8, 0x32), ...cpu.load(byte)]),
      move(AT_HL, A),
    ],
    load: (byte) => [move(A, registerOf(byte))],
    store: (byte) => [move(registerOf(byte), A)],
    xorWith: (byte) => [op(`xor a, ${REGISTERS[registerOf(byte)]}`, 4, 0xa8 + registerOf(byte))],
    constant: (operation, value) =>
      op(`${IMMEDIATES[operation][0]} a, ${dollars(value)}`, 8, IMMEDIATES[operation][1], value),
    rotate,
    slide: (left) => (left ? op('rlca', 4, 0x07) : op('rrca', 4, 0x0f)),
    setCarry: () => op('scf', 4, 0x37),
    compare: (value) => ({ line: op(`cp a, ${dollars(value)}`, 8, 0xfe, value), atLeast: false }),
    branch: (when, label) => ({
      ...op(`jr ${BRANCHES[when][0]}, ${label}`, 8, BRANCHES[when][1]),
      branch: { label, cycles: 12 },
    }),
    repeat: (passes, body): Line[] => [
      op(`ld ${REGISTERS[counter]}, ${passes & 0xff}`, 8, 0x06 + counter * 8, passes & 0xff),
      { label: '.loop' },
      ...body,
      op(`dec ${REGISTERS[counter]}`, 4, 0x05 + counter * 8),
      cpu.branch('not equal', '.loop'),
    ],
    return: () => op('ret', 16, 0xc9),
  };
  return cpu;
}

export const SM83: Target = {
  assembler: 'RGBDS',
  unit: 'T-cycles',
  changes: 'AF, BC, DE and HL',
  callCycles: 24,
  pageCrossing: 0,
  defaultOrigin: 0x150,
  defaultAddress: 0xc000,
  memory: [0xa000, 0xfffe],
  codeEnd: (origin) => (origin < 0x4000 ? 0x4000 : 0x8000),
  header: ({ state, address }, origin) => [
    `DEF ${state} EQU ${dollars(address, 4)}`,
    `SECTION "${state} code", ${origin === undefined ? 'ROM0' : `ROM${origin < 0x4000 ? 0 : 'X'}[${dollars(origin, 4)}]`}`,
  ],
  label: (name) => `${name}::`,
  instructions,
};
