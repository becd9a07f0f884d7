import { checkInteger } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Board } from './addressable.ts';
import { type AtariScheme, CARTRIDGE_SPACE, SCHEME_NAMES, SCHEMES } from './atari-schemes.ts';
import { formatAddress } from './symbols.ts';
import type { AtariExports, Loaded } from './wasm.ts';

/** The names that vcs.h gives to the TIA's read addresses, which share their numbers with its write addresses. */
const READ_NAME = /^(CX(?!CLR)|INPT\d)/i;
/** Its names for the TIA as a whole, which stand at the first register. */
const BASE_NAME = /^TIA_BASE/i;

/** A 2K cartridge appears twice. */
export function fillBank(rom: Uint8Array): Uint8Array {
  return rom.length < CARTRIDGE_SPACE ? Uint8Array.of(...rom, ...rom) : rom;
}

export function plugIn({ wasm, rom }: Loaded<AtariExports>, name: AtariScheme): Board {
  const { scheme, bankSize, ramSize, firstHotspot } = SCHEMES[name];
  const banks = rom.length / bankSize;
  wasm.insertCartridge(scheme, banks, bankSize, ramSize, firstHotspot);
  const offsetInRom = (address: number): number => wasm.locateCartridge(address) - rom.byteOffset;
  const isRom = (address: number): boolean => (address & CARTRIDGE_SPACE) !== 0 && offsetInRom(address) >= 0;
  /** With banks smaller than the space, its last part is fixed. */
  const canSwitch = (address: number): boolean =>
    bankSize === CARTRIDGE_SPACE || address % CARTRIDGE_SPACE < CARTRIDGE_SPACE - bankSize;
  const isBanked = (address: number): boolean => banks > 1 && isRom(address);
  return {
    rom,
    variant: SCHEME_NAMES.indexOf(name),
    addressMask: 0x1fff,
    windowBits: Math.log2(bankSize),
    isSnooped: name === 'FE' || name === '3F',
    isRom,
    bankAt: (address) => (isBanked(address) ? Math.floor(offsetInRom(address) / bankSize) : undefined),
    normalise: ({ address, bank }) =>
      isBanked(address) ? { address, bank: checkInteger(bank, 'the bank', 0, banks - 1) } : { address },
    locate: (address, bank) => (isRom(address) ? rom.byteOffset + bank * bankSize + (address % bankSize) : 0),
    selectBank(address, bank) {
      if (canSwitch(address)) return wasm.selectBank(address, bank);
      throw new CartwrightError('argument', `${formatAddress({ address, bank })} is where the last bank is fixed`);
    },
    beam: () => ({ line: wasm.scanline() >>> 0, clock: wasm.beamClock() }),
    suits: (symbol, address, isWrite) =>
      (address & 0x1080) !== 0 || (!BASE_NAME.test(symbol) && READ_NAME.test(symbol) !== isWrite),
  };
}
