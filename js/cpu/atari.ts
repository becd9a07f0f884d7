import { checkBoolean, checkInteger, checkObject, checkOneOf } from '../core/check.ts';
import { badInput, CartwrightError } from '../core/errors.ts';
import { grouped } from '../core/format.ts';
import type { LoadOptions } from '../core/load.ts';
import { type Seed, seedNumber } from '../core/seed.ts';
import type { Board } from './addressable.ts';
import { packKeys, unpackKeys } from './keys.ts';
import { Mos6502Core } from './mos6502.ts';
import { checkBinary, checkBytes } from './places.ts';
import type { AtariExports, Loaded } from './wasm.ts';

const BANK_SIZE = 0x1000;
const RAM_SIZE = 0x80;
const SCHEMES = { 0x800: '2K', 0x1000: '4K', 0x2000: 'F8', 0x4000: 'F6', 0x8000: 'F4' } as const;
const KEYS = ['up', 'down', 'left', 'right', 'fire'] as const;

export type JoystickKey = (typeof KEYS)[number];
export type AtariScheme = (typeof SCHEMES)[keyof typeof SCHEMES];

export interface Switches {
  /** Whether it is held down. */
  reset: boolean;
  select: boolean;
  color: boolean;
  leftDifficulty: 'a' | 'b';
  rightDifficulty: 'a' | 'b';
}

/** Each switch's bit of SWCHB, and the positions that make it 0 and 1. */
const SWITCHES: Record<keyof Switches, [bit: number, ...positions: (boolean | string)[]]> = {
  reset: [0, true, false],
  select: [1, true, false],
  color: [3, false, true],
  leftDifficulty: [6, 'b', 'a'],
  rightDifficulty: [7, 'b', 'a'],
};

/** Colour, both difficulties on B, and nothing held. The three unwired bits read 1. */
const SWITCHES_AT_REST = 0x3f;

export interface AtariOptions extends LoadOptions {
  /** Draws RAM, the timer's count, A, X, Y, S and P at random. With no seed, they start clear. */
  seed?: Seed;
  /** The timer's count at power-on, 0 to 255. */
  timer?: number;
  /** The 128 bytes of RAM at power-on, or one byte to fill it with. */
  ram?: ArrayLike<number> | number;
  /** The bank at power-on. The default is the last. */
  bank?: number;
  switches?: Partial<Switches>;
}

export function checkAtariRom(source: unknown): Uint8Array {
  const rom = checkBinary(source, 'the ROM');
  if (rom.length in SCHEMES) return rom;
  const size = `the ROM has ${grouped(rom.length)} bytes`;
  const wanted = 'an Atari 2600 cartridge of 2, 4, 8 (F8), 16 (F6) or 32 (F4) KiB';
  if (rom.length - 2 in SCHEMES)
    badInput(`${size}, two more than a cartridge: assemble with dasm -f3, which writes no origin`);
  if (rom.length > 0x8000) throw new CartwrightError('unsupported', `${size}, which is too large for ${wanted}`);
  return badInput(`${size}, so it is truncated or is not ${wanted}`);
}

/** A 2K cartridge appears twice. */
export function fillBank(rom: Uint8Array): Uint8Array {
  return rom.length < BANK_SIZE ? Uint8Array.of(...rom, ...rom) : rom;
}

function plugIn({ wasm, rom }: Loaded<AtariExports>): Board {
  const { length: size, byteOffset: start } = rom;
  const isRom = (address: number): boolean => (address & BANK_SIZE) !== 0;
  const isBanked = (address: number): boolean => size > BANK_SIZE && isRom(address);
  return {
    rom,
    addressMask: 0x1fff,
    windowBits: Math.log2(BANK_SIZE),
    isRom,
    bankAt: (address) => (isBanked(address) ? wasm.bank() : undefined),
    normalise: ({ address, bank }) =>
      isBanked(address) ? { address, bank: checkInteger(bank, 'the bank', 0, size / BANK_SIZE - 1) } : { address },
    locate: (address, bank) => (isRom(address) ? start + bank * BANK_SIZE + (address % BANK_SIZE) : 0),
    selectBank: (_address, bank) => wasm.selectBank(bank),
  };
}

/** An Atari 2600 with no picture or sound. */
export class Atari extends Mos6502Core {
  /** The RIOT's 128 bytes: `ram[0]` is address $80. */
  readonly ram: Uint8Array;
  readonly scheme: AtariScheme;
  readonly #wasm: AtariExports;

  constructor(loaded: Loaded<AtariExports>, romSize: number, { seed, timer, ram, bank, switches = {} }: AtariOptions) {
    const { wasm } = loaded;
    super(loaded, plugIn(loaded));
    this.#wasm = wasm;
    this.scheme = SCHEMES[romSize as keyof typeof SCHEMES];
    this.ram = new Uint8Array(wasm.memory.buffer, wasm.memoryAddress.value, RAM_SIZE);
    wasm.powerOn(this.banks, checkInteger(bank ?? this.banks - 1, 'bank', 0, this.banks - 1));
    const drawnTimer = seed === undefined ? 0 : wasm.scramble(seedNumber(seed));
    wasm.setTimerCount(checkInteger(timer ?? drawnTimer, 'timer', 0, 0xff));
    if (ram !== undefined) this.#fillRam(ram);
    wasm.setSwitches(SWITCHES_AT_REST);
    this.setSwitches(switches);
  }

  get banks(): number {
    return this.board.rom.length / BANK_SIZE;
  }

  get bank(): number {
    return this.#wasm.bank();
  }

  set bank(bank: number) {
    this.#wasm.selectBank(checkInteger(bank, 'bank', 0, this.banks - 1));
  }

  /** How many times VSYNC has begun. */
  get frames(): number {
    return this.#wasm.frames() >>> 0;
  }

  /** Lines since VSYNC last began. */
  get scanline(): number {
    return this.#wasm.scanline() >>> 0;
  }

  /** The lines between the last two beginnings of VSYNC: 262 for a standard NTSC frame. */
  get frameLines(): number {
    return this.#wasm.lastFrameLines() >>> 0;
  }

  get switches(): Readonly<Switches> {
    const pins = this.#wasm.switches();
    const entries = Object.entries(SWITCHES).map(([name, [bit, ...positions]]) => [name, positions[(pins >> bit) & 1]]);
    return Object.freeze(Object.fromEntries(entries));
  }

  /** Moves the switches that are named, and leaves the others. */
  setSwitches(switches: Partial<Switches>): void {
    let pins = this.#wasm.switches();
    for (const [name, position] of Object.entries(checkObject(switches, 'switches', Object.keys(SWITCHES)))) {
      const [bit, ...positions] = SWITCHES[name as keyof Switches];
      if (position === undefined) continue;
      const checked =
        typeof positions[0] === 'boolean' ? checkBoolean(position, name) : checkOneOf(position, name, positions);
      pins = (pins & ~(1 << bit)) | (positions.indexOf(checked) << bit);
    }
    this.#wasm.setSwitches(pins);
  }

  /** What is held on the left (0) or right (1) joystick. */
  joystick(port: 0 | 1): readonly JoystickKey[] {
    const directions = ~this.#wasm.joysticks() >> (checkInteger(port, 'the port', 0, 1) ? 0 : 4);
    return unpackKeys((directions & 0x0f) | (((this.#wasm.fire() >> port) & 1) << 4), KEYS);
  }

  /** Holds these keys on a joystick, and lets go of its others. */
  setJoystick(port: 0 | 1, held: readonly JoystickKey[]): void {
    const shift = checkInteger(port, 'the port', 0, 1) ? 0 : 4;
    const bits = packKeys(held, KEYS, 'the keys');
    this.#wasm.setJoysticks((this.#wasm.joysticks() | (0x0f << shift)) & ~((bits & 0x0f) << shift));
    this.#wasm.setFire((this.#wasm.fire() & ~(1 << port)) | ((bits >> 4) << port));
  }

  #fillRam(contents: ArrayLike<number> | number): void {
    if (typeof contents === 'number') return void this.ram.fill(checkInteger(contents, 'ram', 0, 0xff));
    const bytes = checkBytes(contents, 'ram');
    if (bytes.length !== RAM_SIZE)
      throw new CartwrightError('argument', `ram must have 128 bytes, not ${bytes.length}`);
    this.ram.set(bytes);
  }
}
