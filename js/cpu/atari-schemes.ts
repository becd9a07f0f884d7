// An Atari cartridge has no header. Its scheme is told from its size and from telltale instructions, the same ones
// that Stella looks for.
import { Scheme } from '../../assembly/cpu/protocol.ts';
import { checkOneOf } from '../core/check.ts';
import { badInput, CartwrightError } from '../core/errors.ts';
import { grouped } from '../core/format.ts';

const KIB = 0x400;
export const CARTRIDGE_SPACE = 4 * KIB;
const NO_HOTSPOT = 0x2000;
const SUPERCHIP = 0x80;

export interface Wiring {
  scheme: Scheme;
  /** The sizes of ROM that it can have, in KiB. */
  sizes: readonly number[];
  bankSize: number;
  ramSize: number;
  firstHotspot: number;
  startBank: number;
}

const PLAIN = { scheme: Scheme.Whole, bankSize: 4 * KIB, ramSize: 0, firstHotspot: NO_HOTSPOT, startBank: 0 };
const F8 = { ...PLAIN, sizes: [8], firstHotspot: 0xff8, startBank: 1 };
const F6 = { ...PLAIN, sizes: [16], firstHotspot: 0xff6 };
const F4 = { ...PLAIN, sizes: [32], firstHotspot: 0xff4 };
const EF = { ...PLAIN, sizes: [64], firstHotspot: 0xfe0, startBank: 1 };
const HALVES = { ...PLAIN, sizes: Array.from({ length: 255 }, (_, index) => 4 + 2 * index), bankSize: 2 * KIB };

/** A scheme's place in this table is part of the snapshot format. */
export const SCHEMES = {
  '2K': { ...PLAIN, sizes: [2] },
  '4K': { ...PLAIN, sizes: [4] },
  F8,
  F6,
  F4,
  EF,
  '4KSC': { ...PLAIN, sizes: [4], ramSize: SUPERCHIP },
  F8SC: { ...F8, ramSize: SUPERCHIP },
  F6SC: { ...F6, ramSize: SUPERCHIP },
  F4SC: { ...F4, ramSize: SUPERCHIP },
  EFSC: { ...EF, ramSize: SUPERCHIP },
  FA: { ...F8, sizes: [12], ramSize: 0x100, startBank: 2 },
  E0: { ...PLAIN, scheme: Scheme.E0, sizes: [8], bankSize: KIB, firstHotspot: 0xfe0, startBank: 4 },
  E7: { ...HALVES, scheme: Scheme.E7, sizes: [8, 12, 16], ramSize: 2 * KIB, firstHotspot: 0xfe0 },
  FE: { ...PLAIN, scheme: Scheme.Fe, sizes: [8] },
  '3F': { ...HALVES, scheme: Scheme.ThreeF },
  '3E': { ...HALVES, scheme: Scheme.ThreeE, ramSize: 32 * KIB },
} satisfies Record<string, Wiring>;

export type AtariScheme = keyof typeof SCHEMES;
export const SCHEME_NAMES = Object.keys(SCHEMES) as AtariScheme[];

const COPROCESSORS = ['DPC', 'DPC+', 'CDF', 'BUS', 'CTY', 'ELF'];

/** The ROM has a character for each byte. */
type Test = (rom: string) => boolean;

const hasText =
  (text: string, times = 1): Test =>
  (rom) =>
    rom.split(text, times + 1).length > times;

/** Any one of some runs of bytes, written in hexadecimal. */
const hasCode =
  (runs: string, times = 1): Test =>
  (rom) =>
    runs
      .split(' ')
      .some((run) => hasText(String.fromCharCode(...run.match(/../g)!.map((byte) => parseInt(byte, 16))), times)(rom));

const always: Test = () => true;
const isThreeF = hasCode('853f', 2);
const isThreeE: Test = (rom) => isThreeF(rom) && hasCode('853e')(rom);
const isE0 = hasCode('8de01f 8de05f 8de9ff 0ce01f ade01f ade9ff adedff adf3bf');
const isE7 = hasCode('ade2ff ade5ff ade51f ade71f 0ce71f 8de7ff 8de71f');
const isFe: Test = (rom) =>
  hasCode('2000d0c6c5 20c3f8a582 d0fb2073fe d0fb2068fe 2000f084d6')(rom) && !hasCode('8df91f 8df9ff', 2)(rom);
const isEf: Test = (rom) => /EF(EF|SC)/.test(rom.slice(-8)) || hasCode('0ce0ff ade0ff 0ce01f ade01f')(rom);

/** A Superchip's two ports hide the start of each bank, where a dump has the same 128 bytes twice. */
const hasSuperchipGaps: Test = (rom) =>
  Array.from({ length: rom.length / CARTRIDGE_SPACE }, (_, bank) => bank * CARTRIDGE_SPACE).every((start) =>
    rom.startsWith(rom.slice(start, start + SUPERCHIP), start + SUPERCHIP),
  );

/** Empty space looks like those gaps too, so against another scheme's signs it takes a store to the chip. */
const usesSuperchip: Test = (rom) =>
  hasSuperchipGaps(rom) &&
  [...rom.matchAll(/[\x8c-\x8e\x99\x9d][^\x80-\xff]/g)].some(
    ({ index }) => (rom.charCodeAt(index + 2) & 0x1f) === 0x10,
  );

const LARGE = [32, 64, 128, 256, 512];

/** The first that fits wins. The names that are not in `SCHEMES` are refused. */
const SIGNS: [name: string, sizes: readonly number[], test: Test][] = [
  ['3E+', HALVES.sizes, hasText('TJ3E')],
  ['CTY', [32, 60], hasText('LENIN')],
  ['CDF', LARGE, (rom) => hasText('CDF', 3)(rom) || hasText('PLUSCDFJ')(rom)],
  ['DPC+', [29, 32], hasText('DPC+', 2)],
  ['CV', [2, 4], hasCode('9dfff3 9900f4')],
  ['4KSC', [4], (rom) => hasSuperchipGaps(rom) && rom.startsWith('SC', 0xffa)],
  ['2K', [2], always],
  ['4K', [4], always],
  ['F8SC', [8], usesSuperchip],
  ['F6SC', [16], usesSuperchip],
  ['F4SC', [32], usesSuperchip],
  ['E0', [8], isE0],
  ['E7', [12, 16], isE7],
  ['FA', [12], always],
  ['3EX', HALVES.sizes, hasText('3EX', 2)],
  ['3E', HALVES.sizes, isThreeE],
  ['3F', HALVES.sizes.filter((size) => size !== 16), isThreeF],
  ['UA', [8], hasCode('8d4002 ad4002 bd1f02 2cc002 8dc002 adc002 2cb00f')],
  ['0FA0', [8], hasCode('2cc00f 8dc00f adc00f 2cc0ef')],
  ['FE', [8], isFe],
  ['0840', [8], hasCode('ad0008 ad4008 2c0008 0c00084c 0cff0f4c', 2)],
  ['E7', [8], hasCode('ade4ff ade5ff ade6ff')],
  ['BUS', [32], hasText('BUS', 2)],
  ['F8SC', [8], hasSuperchipGaps],
  ['F6SC', [16], hasSuperchipGaps],
  ['F4SC', [32], hasSuperchipGaps],
  ['EFSC', [64], (rom) => isEf(rom) && hasSuperchipGaps(rom) && !rom.slice(-8).includes('EFEF')],
  ['EF', [64], isEf],
  ['F8', [8], always],
  ['F6', [16], always],
  ['F4', [32], always],
  ['FA2', [24, 28, 29], always],
];

function guess(rom: Uint8Array): string | undefined {
  const { length } = rom;
  if (length >= 10 * KIB && length <= 10 * KIB + 0x100) return 'DPC';
  if (length && length % 8448 === 0) return 'Supercharger';
  if (length > 512 * KIB) return undefined;
  const text = Array.from(rom, (byte) => String.fromCharCode(byte)).join('');
  if (text.startsWith('\x7fELF')) return 'ELF';
  return SIGNS.find(([, sizes, test]) => sizes.includes(length / KIB) && test(text))?.[0];
}

function unsupported(message: string): never {
  throw new CartwrightError('unsupported', message);
}

/** `wanted` overrides what the ROM looks like. */
export function schemeOf(rom: Uint8Array, wanted: unknown): AtariScheme {
  const size = `the ROM has ${grouped(rom.length)} bytes`;
  if (wanted !== undefined) {
    const name = checkOneOf(typeof wanted === 'string' ? wanted.toUpperCase() : wanted, 'scheme', SCHEME_NAMES);
    if (!SCHEMES[name].sizes.includes(rom.length / KIB)) badInput(`${size}, which no ${name} cartridge has`);
    return name;
  }
  const name = guess(rom);
  if (name !== undefined && name in SCHEMES) return name as AtariScheme;
  if (name !== undefined) {
    const lack = COPROCESSORS.includes(name) ? 'whose coprocessor is not emulated' : 'which is not emulated';
    unsupported(`the ROM looks like a cartridge of the ${name} scheme, ${lack}; if it is not, name its scheme`);
  }
  if (rom.length % (2 * KIB) === 2)
    badInput(`${size}, two more than a cartridge: assemble with dasm -f3, which writes no origin`);
  if (rom.length > 32 * KIB) unsupported(`${size}, which is too large for any scheme that it has the signs of`);
  return badInput(`${size}, so it is truncated or is not an Atari 2600 cartridge`);
}
