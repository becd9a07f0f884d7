import { PADDLE_TURN } from '../../assembly/cpu/protocol.ts';
import { checkBoolean, checkInteger, checkObject, checkOneOf, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { LoadOptions } from '../core/load.ts';
import { type Seed, seedNumber } from '../core/seed.ts';
import { plugIn } from './atari-board.ts';
import { type AtariScheme, SCHEMES } from './atari-schemes.ts';
import { packKeys, unpackKeys } from './keys.ts';
import { Mos6502Core } from './mos6502.ts';
import { checkBytes } from './places.ts';
import { type Beam, Display, type Screen } from './screen.ts';
import type { AtariExports, Loaded } from './wasm.ts';

const RAM_SIZE = 0x80;
export const JOYSTICK_KEYS = ['up', 'down', 'left', 'right', 'fire'] as const;
export const KEYPAD_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '0', '#'] as const;
/** Each paddle's button is on one of the joysticks' lines. */
const PADDLE_BUTTONS = [0x80, 0x40, 0x08, 0x04];
/** Half way between the 262 lines of NTSC and the 312 of PAL. */
const FEWEST_PAL_LINES = 287;

export type JoystickKey = (typeof JOYSTICK_KEYS)[number];
export type KeypadKey = (typeof KEYPAD_KEYS)[number];

export interface Paddle {
  /** From 0, fully clockwise, where its input rises soonest, to 1. */
  position?: number;
  fire?: boolean;
}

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

export const POWER_ON_OPTIONS = ['seed', 'timer', 'ram', 'bank', 'switches'];

export interface PowerOnOptions {
  /** Draws RAM, the timer's count, A, X, Y, S and P at random. With no seed, they start clear. */
  seed?: Seed;
  /** The timer's count at power-on, 0 to 255. */
  timer?: number;
  /** The 128 bytes of RAM at power-on, or one byte to fill it with. */
  ram?: ArrayLike<number> | number;
  /** The bank at power-on. The default is the one that the scheme's cartridges expect. */
  bank?: number;
  switches?: Partial<Switches>;
}

export interface AtariOptions extends LoadOptions, PowerOnOptions {
  /** Overrides the scheme that the ROM looks like. */
  scheme?: AtariScheme;
}

/** An Atari 2600 with no sound. */
export class Atari extends Mos6502Core {
  /** The RIOT's 128 bytes: `ram[0]` is address $80. */
  readonly ram: Uint8Array;
  /** A Superchip's bytes, or another scheme's. */
  readonly cartridgeRam: Uint8Array;
  readonly scheme: AtariScheme;
  readonly #wasm: AtariExports;
  readonly #display: Display;

  constructor(loaded: Loaded<AtariExports>, scheme: AtariScheme, { seed, timer, ram, bank, switches }: AtariOptions) {
    const { wasm } = loaded;
    super(loaded, plugIn(loaded, scheme));
    this.#wasm = wasm;
    this.#display = new Display(wasm, this.state);
    this.scheme = scheme;
    this.ram = new Uint8Array(wasm.memory.buffer, wasm.memoryAddress.value, RAM_SIZE);
    this.cartridgeRam = new Uint8Array(wasm.memory.buffer, wasm.cartridgeRamAddress.value, SCHEMES[scheme].ramSize);
    this.powerOn({ seed, timer, ram, bank, switches });
  }

  /** Turns it off and on again. Hooks, breakpoints and symbols stay. */
  powerOn(options: PowerOnOptions = {}): void {
    this.driver.refuseWhileRunning('power on');
    checkObject(options, 'the options', POWER_ON_OPTIONS);
    const { seed, timer, ram, bank = SCHEMES[this.scheme].startBank, switches = {} } = options;
    const wasm = this.#wasm;
    this.state.startAfresh(() => {
      wasm.powerOn(checkInteger(bank, 'bank', 0, this.banks - 1));
      const drawnTimer = seed === undefined ? 0 : wasm.scramble(seedNumber(seed));
      wasm.setTimerCount(checkInteger(timer ?? drawnTimer, 'timer', 0, 0xff));
      if (ram !== undefined) this.#fillRam(ram);
      wasm.setSwitches(SWITCHES_AT_REST);
      this.setSwitches(switches);
    });
  }

  get banks(): number {
    return this.board.rom.length / SCHEMES[this.scheme].bankSize;
  }

  /** The bank at the start of the cartridge's space. */
  get bank(): number {
    return this.#wasm.bank();
  }

  set bank(bank: number) {
    this.#wasm.selectBank(0, checkInteger(bank, 'bank', 0, this.banks - 1));
  }

  /** The last whole frame: a row for each of its lines, with each pixel's colour register, or 0 while blanked. */
  get screen(): Screen {
    return this.#display.screen;
  }

  /** The television that the last whole frame's length suits. */
  get tv(): 'ntsc' | 'pal' {
    return this.frameLines < FEWEST_PAL_LINES ? 'ntsc' : 'pal';
  }

  get beam(): Beam {
    return this.board.beam!();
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
    return unpackKeys((directions & 0x0f) | (((this.#wasm.fire() >> port) & 1) << 4), JOYSTICK_KEYS);
  }

  /** Holds these keys on a joystick, and lets go of its others. */
  setJoystick(port: 0 | 1, held: readonly JoystickKey[]): void {
    const shift = checkInteger(port, 'the port', 0, 1) ? 0 : 4;
    const bits = packKeys(held, JOYSTICK_KEYS, 'the keys');
    this.#wasm.setJoysticks((this.#wasm.joysticks() | (0x0f << shift)) & ~((bits & 0x0f) << shift));
    this.#wasm.setFire((this.#wasm.fire() & ~(1 << port)) | ((bits >> 4) << port));
  }

  /** Plugs in one of the four paddles, and changes what is given. 0 and 1 are on the left port. */
  setPaddle(paddle: 0 | 1 | 2 | 3, state: Paddle): void {
    const line = PADDLE_BUTTONS[checkInteger(paddle, 'the paddle', 0, 3)];
    const { position, fire } = checkObject(state, 'the paddle', ['position', 'fire']);
    if (position !== undefined && !(typeof position === 'number' && position >= 0 && position <= 1))
      refuse('position', 'a number from 0 to 1', position);
    if (fire !== undefined)
      this.#wasm.setJoysticks((this.#wasm.joysticks() | line) & ~(checkBoolean(fire, 'fire') ? line : 0));
    if (position !== undefined) this.#wasm.setPaddle(paddle, Math.round((position as number) * PADDLE_TURN));
  }

  /** Plugs a keypad into a port, holds these keys, and lets go of its others. */
  setKeypad(port: 0 | 1, held: readonly KeypadKey[]): void {
    this.#wasm.setKeypad(checkInteger(port, 'the port', 0, 1), packKeys(held, KEYPAD_KEYS, 'the keys'));
  }

  #fillRam(contents: ArrayLike<number> | number): void {
    if (typeof contents === 'number') return void this.ram.fill(checkInteger(contents, 'ram', 0, 0xff));
    const bytes = checkBytes(contents, 'ram');
    if (bytes.length !== RAM_SIZE)
      throw new CartwrightError('argument', `ram must have 128 bytes, not ${bytes.length}`);
    this.ram.set(bytes);
  }
}
