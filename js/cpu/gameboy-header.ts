import { Mapper } from '../../assembly/cpu/protocol.ts';
import { badInput, CartwrightError } from '../core/errors.ts';
import { grouped, hex } from '../core/format.ts';

export const ROM_BANK = 0x4000;
const SMALLEST_ROM = 2 * ROM_BANK;

const LOGO = [0x104, 0x134];
const TYPE = 0x147;
/** An MBC2 has this RAM inside it, which the header does not count. */
const MBC2_RAM = 512;

const MAPPERS = [
  { name: 'none', mapper: Mapper.None, types: [0x00, 0x08, 0x09], mostBanks: 2 },
  { name: 'MBC1', mapper: Mapper.Mbc1, types: [0x01, 0x02, 0x03], mostBanks: 128 },
  { name: 'MBC2', mapper: Mapper.Mbc2, types: [0x05, 0x06], mostBanks: 16 },
  { name: 'MBC3', mapper: Mapper.Mbc3, types: [0x0f, 0x10, 0x11, 0x12, 0x13], mostBanks: 256 },
  { name: 'MBC5', mapper: Mapper.Mbc5, types: [0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e], mostBanks: 512 },
] as const;

// prettier-ignore
const OTHER_MAPPERS: Record<number, string> = {
  0x0b: 'MMM01', 0x0c: 'MMM01', 0x0d: 'MMM01', 0x20: 'MBC6', 0x22: 'MBC7',
  0xfc: 'Pocket Camera', 0xfd: 'TAMA5', 0xfe: 'HuC3', 0xff: 'HuC1',
};

const RAM_SIZES = [0, 0x800, 0x2000, 0x8000, 0x20000, 0x10000];

export interface GameBoyHeader {
  title: string;
  mapper: (typeof MAPPERS)[number]['name'];
  romBanks: number;
  /** In bytes. */
  ramSize: number;
}

function unsupported(message: string): never {
  throw new CartwrightError('unsupported', message);
}

/** A cartridge of several games is an MBC1 of 1 MiB whose second quarter begins with a header of its own. */
function holdsSeveralGames(rom: Uint8Array): boolean {
  const [first, second] = [0, rom.length / 4].map((start) => rom.subarray(start + LOGO[0], start + LOGO[1]));
  return rom.length === 64 * ROM_BANK && new Set(first).size > 1 && first.every((byte, at) => byte === second[at]);
}

export function partsOf(
  rom: Uint8Array,
  header: GameBoyHeader,
): { mapper: Mapper; hasClock: boolean; hasRumble: boolean } {
  const { mapper } = MAPPERS.find(({ name }) => name === header.mapper)!;
  return {
    mapper: mapper === Mapper.Mbc1 && holdsSeveralGames(rom) ? Mapper.Mbc1Multi : mapper,
    hasClock: [0x0f, 0x10].includes(rom[TYPE]),
    hasRumble: [0x1c, 0x1d, 0x1e].includes(rom[TYPE]),
  };
}

/** Refuses a ROM that the machine could not run as its header says. The logo and the checksums do not matter. */
export function readHeader(rom: Uint8Array): GameBoyHeader {
  const size = `the ROM has ${grouped(rom.length)} bytes`;
  if (rom.length < SMALLEST_ROM)
    badInput(`${size}, so it is truncated: the smallest Game Boy cartridge has 32,768 (rgbfix -p pads one)`);
  const [type, romCode, ramCode] = rom.subarray(TYPE);
  const wiring = MAPPERS.find(({ types }) => (types as readonly number[]).includes(type));
  if (!wiring) {
    const name = OTHER_MAPPERS[type] ?? 'no known mapper';
    unsupported(
      `the ROM's cartridge type is $${hex(type)} (${name}); only no mapper, MBC1, MBC2, MBC3 and MBC5 are emulated`,
    );
  }
  if (romCode > 8) badInput(`the ROM's header gives $${hex(romCode)} as its size, which no cartridge has`);
  if (ramCode >= RAM_SIZES.length)
    badInput(`the ROM's header gives $${hex(ramCode)} as its RAM's size, which no cartridge has`);
  const romBanks = 2 << romCode;
  const declared = romBanks * ROM_BANK;
  if (rom.length !== declared) {
    badInput(
      `${size} but its header says ${grouped(declared)}, so it is ${rom.length < declared ? 'truncated' : 'oversized'}`,
    );
  }
  if (romBanks > wiring.mostBanks) {
    const most = grouped(wiring.mostBanks * ROM_BANK);
    unsupported(
      `${size}, and a cartridge with ${wiring.name === 'none' ? 'no mapper' : `an ${wiring.name}`} holds at most ${most}`,
    );
  }
  if (rom[0x143] === 0xc0)
    unsupported('the ROM runs only on a Game Boy Color, and this machine is the original Game Boy');
  const title = /^[ -~]*/.exec(String.fromCharCode(...rom.subarray(0x134, 0x144)))![0].trim();
  const ramSize = wiring.name === 'MBC2' ? MBC2_RAM : RAM_SIZES[ramCode];
  return Object.freeze({ title, mapper: wiring.name, romBanks, ramSize });
}
