// RGBDS's syntax. In a pattern, N is a byte, W a word or address, H an address in the high page, R a relative jump
// and S a signed byte.
import { hex } from '../core/format.ts';
import type { Decoder } from './addressable.ts';

const REGISTERS = ['b', 'c', 'd', 'e', 'h', 'l', '[hl]', 'a'];
const PAIRS = ['bc', 'de', 'hl', 'sp'];
const STACKED = ['bc', 'de', 'hl', 'af'];
const POINTERS = ['[bc]', '[de]', '[hl+]', '[hl-]'];
const CONDITIONS = ['nz', 'z', 'nc', 'c'];
const ARITHMETIC = ['add a,', 'adc a,', 'sub', 'sbc a,', 'and', 'xor', 'or', 'cp'];
const SHIFTS = ['rlc', 'rrc', 'rl', 'rr', 'sla', 'sra', 'swap', 'srl'];
const ON_A = ['rlca', 'rrca', 'rla', 'rra', 'daa', 'cpl', 'scf', 'ccf'];

// prettier-ignore
const IRREGULAR: Record<number, string> = {
  0x00: 'nop', 0x08: 'ld [W], sp', 0x10: 'stop', 0x18: 'jr R', 0x76: 'halt', 0xc3: 'jp W', 0xc9: 'ret', 0xcd: 'call W',
  0xd9: 'reti', 0xe0: 'ldh [H], a', 0xe2: 'ldh [c], a', 0xe8: 'add sp, S', 0xe9: 'jp hl', 0xea: 'ld [W], a',
  0xf0: 'ldh a, [H]', 0xf2: 'ldh a, [c]', 0xf3: 'di', 0xf8: 'ld hl, sp+S', 0xf9: 'ld sp, hl', 0xfa: 'ld a, [W]', 0xfb: 'ei',
};

/** $00-$3F, by the opcode's low three bits. */
function lowPatterns(row: number): string[] {
  const [register, pair, pointer, isOdd] = [REGISTERS[row], PAIRS[row >> 1], POINTERS[row >> 1], row & 1];
  return [
    `jr ${CONDITIONS[row & 3]}, R`,
    isOdd ? `add hl, ${pair}` : `ld ${pair}, W`,
    isOdd ? `ld a, ${pointer}` : `ld ${pointer}, a`,
    `${isOdd ? 'dec' : 'inc'} ${pair}`,
    `inc ${register}`,
    `dec ${register}`,
    `ld ${register}, N`,
    ON_A[row],
  ];
}

/** $C0-$FF. The gaps are the unused opcodes. */
function highPatterns(row: number): (string | undefined)[] {
  const [condition, pair] = [CONDITIONS[row], STACKED[row >> 1]];
  return [
    `ret ${condition}`,
    `pop ${pair}`,
    `jp ${condition}, W`,
    undefined,
    condition && `call ${condition}, W`,
    row & 1 ? undefined : `push ${pair}`,
    `${ARITHMETIC[row]} N`,
    `rst $${hex(row * 8)}`,
  ];
}

function patternOf(opcode: number): string | undefined {
  const [quarter, row, column] = [opcode >> 6, (opcode >> 3) & 7, opcode & 7];
  if (opcode in IRREGULAR) return IRREGULAR[opcode];
  if (quarter === 1) return `ld ${REGISTERS[row]}, ${REGISTERS[column]}`;
  if (quarter === 2) return `${ARITHMETIC[row]} ${REGISTERS[column]}`;
  return (quarter === 0 ? lowPatterns(row) : highPatterns(row))[column];
}

function decodePrefixed(opcode: number): string {
  const row = (opcode >> 3) & 7;
  return `${[SHIFTS[row], `bit ${row},`, `res ${row},`, `set ${row},`][opcode >> 6]} ${REGISTERS[opcode & 7]}`;
}

export const decodeSm83: Decoder = (next, address, name) => {
  const opcode = next();
  if (opcode === 0xcb) return decodePrefixed(next());
  const signed = (): number => (next() << 24) >> 24;
  const text = patternOf(opcode)?.replace(/[NWHRS]/, (kind) => {
    if (kind === 'N') return `$${hex(next())}`;
    if (kind === 'S') return String(signed());
    if (kind === 'R') return name((address + 2 + signed()) & 0xffff, 4);
    return name(kind === 'H' ? 0xff00 | next() : next() | (next() << 8), 4);
  });
  return text?.replace('+-', '-') ?? `db $${hex(opcode)}`;
};
