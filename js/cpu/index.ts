import { checkObject } from '../core/check.ts';
import type { LoadOptions } from '../core/load.ts';
import { fillBank } from './atari-board.ts';
import { schemeOf } from './atari-schemes.ts';
import { Atari, type AtariOptions, POWER_ON_OPTIONS } from './atari.ts';
import { readHeader } from './gameboy-header.ts';
import { GameBoy } from './gameboy.ts';
import { Mos6502 } from './mos6502.ts';
import { checkBinary } from './places.ts';
import { Sm83 } from './sm83.ts';
import { type AtariExports, type BareExports, type GameBoyExports, load, type Mos6502Exports } from './wasm.ts';

export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { LoadOptions } from '../core/load.ts';
export type { AtariScheme } from './atari-schemes.ts';
export type { Atari, AtariOptions, JoystickKey, KeypadKey, Paddle, PowerOnOptions, Switches } from './atari.ts';
export type { Cpu } from './cpu.ts';
export type { GameBoyHeader } from './gameboy-header.ts';
export type { Button, GameBoy, SerialHook } from './gameboy.ts';
export type { Link, LinkResult } from './link.ts';
export type { Mos6502, Mos6502Registers } from './mos6502.ts';
export { type Beam, palette, type PaletteName, type Screen, toRgba } from './screen.ts';
export type { Sm83, Sm83Registers } from './sm83.ts';
export { type Address, type BankedAddress, Symbols } from './symbols.ts';
export type * from './types.ts';

/** A bare NMOS 6502 on 64 KiB of RAM. */
export async function createMos6502(options: LoadOptions = {}): Promise<Mos6502> {
  checkObject(options, 'the options', ['wasm']);
  const source = options.wasm ?? new URL('../../build/mos6502.wasm', import.meta.url);
  const loaded = await load<Mos6502Exports & BareExports>('mos6502', source);
  loaded.wasm.powerOn();
  return new Mos6502(loaded);
}

/** A bare SM83 on 64 KiB of RAM. */
export async function createSm83(options: LoadOptions = {}): Promise<Sm83> {
  checkObject(options, 'the options', ['wasm']);
  const loaded = await load<BareExports>('sm83', options.wasm ?? new URL('../../build/sm83.wasm', import.meta.url));
  loaded.wasm.powerOn();
  return new Sm83(loaded);
}

/** An Atari 2600 with a copy of this cartridge in it, at its first instruction. */
export async function createAtari(rom: Uint8Array | ArrayBuffer, options: AtariOptions = {}): Promise<Atari> {
  checkObject(options, 'the options', ['wasm', 'scheme', ...POWER_ON_OPTIONS]);
  const image = checkBinary(rom, 'the ROM');
  const scheme = schemeOf(image, options.scheme);
  const source = options.wasm ?? new URL('../../build/atari.wasm', import.meta.url);
  return new Atari(await load<AtariExports>('atari', source, fillBank(image)), scheme, options);
}

/** A Game Boy with a copy of this cartridge in it, at $0100. */
export async function createGameBoy(rom: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Promise<GameBoy> {
  checkObject(options, 'the options', ['wasm']);
  const image = checkBinary(rom, 'the ROM');
  const header = readHeader(image);
  const source = options.wasm ?? new URL('../../build/gameboy.wasm', import.meta.url);
  return new GameBoy(await load<GameBoyExports>('gameboy', source, image), header);
}
