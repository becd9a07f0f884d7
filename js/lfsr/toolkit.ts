import { checkBoolean, checkObject, checkString } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { suggest } from '../core/nearest.ts';
import { generateCode, type CodeOptions, type GeneratedCode } from './code/generate.ts';
import type { Engine } from './engine.ts';
import { identifyBits, identifyStates, type Identification, type IdentifyOptions } from './identify.ts';
import { toCount, toWord, unsigned, type Count, type Whole, type Word } from './numbers.ts';
import { mapPitfall, type Pitfall } from './pitfall.ts';
import { PRESETS, type Preset, type PresetId } from './presets.ts';
import { Register, type SeedOptions } from './register.ts';
import { checkShape, checkWiring, LAYOUT_KEYS, type Layout, type Shape, type WiringOptions } from './wiring.ts';
import { World, type Fields } from './world.ts';

export interface RegisterOptions extends WiringOptions, SeedOptions {}

const SEED_KEYS = ['seed', 'onCycle'];
const WIRING_KEYS = ['tap', 'width', ...LAYOUT_KEYS];

export class Lfsr {
  readonly #engine: Engine;

  /** Use `createLfsr`. */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Name `W` as `number` (up to 32 bits) or `bigint` to have states typed as such. */
  register<W extends Word = Word>(options: RegisterOptions): Register<W> {
    checkObject(options, 'options', [...WIRING_KEYS, ...SEED_KEYS]);
    const wiring = checkWiring(this.#engine, options);
    const register = new Register<W>(this.#engine, wiring, 0n, checkBoolean(options.onCycle ?? false, 'onCycle'));
    register.state = options.seed ?? (wiring.feedback === 'xor' ? 1 : 0);
    return register;
  }

  /** A game's or chip's register, at its power-on state unless a seed is given. */
  preset(id: 'super-mario-bros', options?: SeedOptions): Register<bigint>;
  preset(id: Exclude<PresetId, 'super-mario-bros'>, options?: SeedOptions): Register<number>;
  preset(id: string, options?: SeedOptions): Register;
  preset(id: string, options: SeedOptions = {}): Register {
    checkObject(options, 'options', SEED_KEYS);
    if (!Object.hasOwn(PRESETS, checkString(id, 'preset'))) {
      throw new CartwrightError('argument', `there is no preset ${quote(id)}${suggest(id, Object.keys(PRESETS))}`);
    }
    const { title: _title, seed, onCycle, ...wiring }: Preset = PRESETS[id as PresetId];
    return this.register({ ...wiring, seed: options.seed ?? seed, onCycle: options.onCycle ?? onCycle });
  }

  /** Whether a tap runs through every state but the stuck one. */
  isMaximal(options: WiringOptions): boolean {
    checkObject(options, 'options', WIRING_KEYS);
    return Boolean(this.#engine.wired(checkWiring(this.#engine, options)).isMaximal());
  }

  countMaximalTaps(width: number): Count {
    return toCount(this.#engine.shaped(checkShape(width, {})).countMaximal());
  }

  /** The maximal taps of a width in ascending order, found as they are asked for. */
  maximalTaps(width: number, layout: Partial<Layout> = {}): Generator<Word> {
    checkObject(layout, 'options', LAYOUT_KEYS);
    return this.#scan(checkShape(width, layout));
  }

  /** The register behind consecutive output bits: a list of 0 and 1, or text such as `'1011 0001'`. */
  identifyBits(bits: string | ArrayLike<number>, options: IdentifyOptions = {}): Identification {
    return identifyBits(this.#engine, bits, options);
  }

  /** The register behind consecutive states. */
  identifyStates(states: ArrayLike<Whole>, options: IdentifyOptions = {}): Identification {
    return identifyStates(this.#engine, states, options);
  }

  /** The register's routines as 6502 or SM83 source, with their bytes and cycle counts. */
  code(register: Register, options: CodeOptions = {}): GeneratedCode {
    return generateCode(register, options);
  }

  world<const F extends Fields, W extends Word>(register: Register<W>, fields: F): World<F, W> {
    return new World(register, fields);
  }

  pitfall(): Pitfall {
    return mapPitfall(this.preset('pitfall'));
  }

  *#scan(shape: Shape): Generator<Word> {
    for (let tap = 0n; (tap = unsigned(this.#engine.shaped(shape).nextMaximal(tap)));) yield toWord(tap, shape.width);
  }
}
