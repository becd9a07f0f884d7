import { SEARCH_BITS } from '../../assembly/lfsr/constants.ts';
import { checkBoolean, checkInteger, checkObject, checkOneOf, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { countPairs, type DrawOptions, type DrawPairs } from './draws.ts';
import type { Engine, Exports } from './engine.ts';
import { arrayTypeFor, checkStateArray, fillBits, fillStates, kindOf, type StateArray } from './fill.ts';
import {
  bitsOf,
  checkFits,
  checkSteps,
  checkWhole,
  hexOf,
  NARROW_WIDTH,
  toCount,
  toWord,
  unsigned,
} from './numbers.ts';
import type { Count, Whole, Word } from './numbers.ts';
import { TAP_STYLES, writeTap, type TapStyle } from './taps.ts';
import { checkShape, invert, lagsOf, whyIrreversible, type Layout, type Wiring } from './wiring.ts';

export interface SeedOptions {
  /** The first state. Defaults to 1, or to 0 under XNOR. */
  seed?: Whole;
  /** Lets a register whose step loses a bit go back past its seed, by taking the earlier state on the cycle. */
  onCycle?: boolean;
}

export interface FillOptions {
  /** Goes backwards. */
  back?: boolean;
}

const ALL_ONES = 2n ** 64n - 1n;
const MOST_STATES = 2 ** 27;

/** A register and its present state. `W` is `number` up to 32 bits and `bigint` above. */
export class Register<W extends Word = Word> implements Layout {
  readonly width: number;
  readonly form: Layout['form'];
  readonly shift: Layout['shift'];
  readonly feedback: Layout['feedback'];
  readonly tap: W;

  readonly #engine: Engine;
  readonly #wiring: Wiring;
  readonly #backward: Wiring | undefined;
  readonly #onCycle: boolean;
  /** Whether single steps can do without bigints. */
  readonly #quick: boolean;
  #state = 0 as W;
  /** A register that loses a bit goes back by replaying from its seed, so it keeps count. */
  #seed = 0n;
  #travelled = 0n;

  /** Use `lfsr.register` or `lfsr.preset`. */
  constructor(engine: Engine, wiring: Wiring, state: bigint, onCycle = false) {
    ({ width: this.width, form: this.form, shift: this.shift, feedback: this.feedback } = wiring);
    this.tap = this.#word(wiring.tap);
    this.#engine = engine;
    this.#wiring = wiring;
    this.#backward = invert(engine, wiring);
    this.#onCycle = onCycle;
    this.#quick = wiring.width <= NARROW_WIDTH && this.#backward !== undefined;
    this.#start(state);
    Object.freeze(this);
  }

  get state(): W {
    return this.#state;
  }

  /** Seeds the register afresh. */
  set state(seed: Whole) {
    const state = checkFits(seed, 'seed', this.width);
    if (this.#after(state, 1n) === state) {
      const shown = hexOf(state, this.width);
      throw new CartwrightError('argument', `seed ${shown} is the stuck state: the register would never leave it`);
    }
    this.#start(state);
  }

  /** The number that the game takes: the state, or in the batari form its two bytes XORed. */
  get value(): W {
    return this.valueAt(this.#state);
  }

  /** The length of the cycle that the present state is on, or leads into. */
  get period(): Count {
    return toCount(unsigned(this.#wasm.periodFrom(BigInt(this.#state))));
  }

  /** Steps from the present state to its cycle. Only a register that loses a bit has any. */
  get leadIn(): number {
    return this.#wasm.leadInFrom(BigInt(this.#state));
  }

  /** Whether the period is 2^width - 1, which takes in every state but the stuck one. */
  get maximal(): boolean {
    return Boolean(this.#wasm.isMaximal());
  }

  /** Whether each state has exactly one state before it. */
  get reversible(): boolean {
    return this.#backward !== undefined;
  }

  valueAt(state: Whole): W {
    return this.#word(unsigned(this.#wasm.valueOf(checkFits(state, 'state', this.width))));
  }

  /** Takes one step, and returns the new state. */
  step(): W {
    return this.#quick ? this.#stepNarrow(this.#wiring) : this.jump(1n);
  }

  /** Undoes one step, and returns the new state. */
  back(): W {
    return this.#quick ? this.#stepNarrow(this.#backward!) : this.jump(-1n);
  }

  /** Takes any number of steps, backwards if it is negative, in logarithmic time. */
  jump(steps: Count): W {
    const count = checkSteps(steps, 'steps');
    this.#arrive(this.#ahead(count), count);
    return this.#state;
  }

  /** The state that `jump` would reach, without moving. */
  peek(steps: Count = 1): W {
    return this.#word(this.#ahead(checkSteps(steps, 'steps')));
  }

  /** The fewest steps forwards to `state`, or null if it never comes, or not within `limit` steps. */
  distanceTo(state: Whole, options: { limit?: Count } = {}): Count | null {
    const limit = checkWhole(checkObject(options, 'options', ['limit']).limit ?? ALL_ONES, 'limit');
    const target = checkFits(state, 'state', this.width);
    const wasm = this.#wasm;
    const steps = unsigned(wasm.distanceFrom(BigInt(this.#state), target, limit < ALL_ONES ? limit : ALL_ONES));
    if (steps !== ALL_ONES) return toCount(steps);
    if (!wasm.searchWasCutShort()) return null;
    const cause = `the period is too large a prime to search beyond the limit of 2^${SEARCH_BITS} steps`;
    throw new CartwrightError('limit', `${hexOf(target, this.width)} was not found: ${cause}`);
  }

  /** Fills `out` with the next states, and moves to the last of them. */
  fill<A extends StateArray>(out: A, options: FillOptions = {}): A {
    const back = checkBoolean(checkObject(options, 'options', ['back']).back ?? false, 'back');
    checkStateArray(out, this.width);
    if (!out.length) return out;
    const wiring = back ? this.#backward : this.#wiring;
    const count = BigInt(out.length);
    if (wiring) {
      fillStates(this.#engine.for(out).wired(wiring), wiring, BigInt(this.#state), out);
    } else {
      const earliest = this.#ahead(-count);
      (out as StateArray)[0] = toWord(earliest, out.BYTES_PER_ELEMENT * 8);
      fillStates(this.#wasm, this.#wiring, earliest, out.subarray(1));
      out.reverse();
    }
    this.#arrive(BigInt(out[out.length - 1]), back ? -count : count);
    return out;
  }

  /** Like `fill`, into a new array of the narrowest type that fits. */
  states(count: number, options?: FillOptions): StateArray {
    return this.fill(new (arrayTypeFor(this.width))(checkInteger(count, 'count', 0, MOST_STATES)), options);
  }

  /** An array for `count` states that lies in WebAssembly memory, so that `fill` has nothing to copy. */
  allocate(count: number): StateArray {
    const type = arrayTypeFor(this.width);
    const { buffer, offset } = this.#engine.reserve(
      checkInteger(count, 'count', 0, MOST_STATES) * type.BYTES_PER_ELEMENT,
    );
    return new type(buffer, offset, count);
  }

  /** Fills `out` with the bits that the next steps shift out, eight to a byte, and moves past them. */
  fillBits<A extends Uint8Array>(out: A, options: { first?: 'high' | 'low' } = {}): A {
    const first = checkOneOf(checkObject(options, 'options', ['first']).first ?? 'high', 'first', ['high', 'low']);
    if (kindOf(out) !== 'Uint8Array') refuse('the array', 'a Uint8Array', out);
    fillBits(this.#wasm, BigInt(this.#state), out, first === 'high');
    this.jump(out.length * 8);
    return out;
  }

  /** How related one draw is to the next, over the present state's cycle. */
  drawPairs(options: DrawOptions): DrawPairs {
    return countPairs(this.#wasm, this.#wiring, BigInt(this.#state), options);
  }

  formatTap(style: TapStyle = 'hex'): string {
    const lags = lagsOf(this.#engine, this.#wiring);
    return writeTap(checkOneOf(style, 'style', TAP_STYLES), this.#wiring.tap, lags, this.width);
  }

  clone(): Register<W> {
    const copy = new Register<W>(this.#engine, this.#wiring, this.#seed, this.#onCycle);
    copy.#arrive(BigInt(this.#state), this.#travelled);
    return copy;
  }

  /** The register that steps backwards from the same state. It shifts the other way, and has the inverse tap. */
  inverse(): Register<W> {
    if (!this.#backward) throw new CartwrightError('argument', whyIrreversible(this.#wiring));
    return new Register<W>(this.#engine, this.#backward, BigInt(this.#state));
  }

  /** The register of another form or direction that outputs the same bits from here on. */
  convert(options: Partial<Omit<Layout, 'feedback'>>): Register<W> {
    checkObject(options, 'options', ['form', 'shift']);
    const { form = this.form, shift = this.shift } = options;
    const lags = lagsOf(this.#engine, this.#wiring);
    const output = this.#wasm.outputFrom(BigInt(this.#state));
    const shape = checkShape(this.width, { form, shift, feedback: this.#feedbackIn(form, lags) });
    const wiring = { ...shape, tap: unsigned(this.#engine.shaped(shape).lagsOf(lags)) };
    const state = unsigned(this.#engine.wired(wiring).stateWithOutput(output));
    return new Register<W>(this.#engine, wiring, state, this.#onCycle);
  }

  /** A Galois XNOR register inverts the stream, which an odd number of Fibonacci taps does not notice. */
  #feedbackIn(form: Layout['form'], lags: bigint): Layout['feedback'] {
    const sameKind = (form === 'fibonacci') === (this.form === 'fibonacci');
    if (sameKind || this.feedback === 'xor' || bitsOf(lags).length % 2 === 0) return this.feedback;
    if (form === 'fibonacci') return 'xor';
    throw new CartwrightError('unsupported', 'an XNOR of an odd number of taps has no Galois form of the same width');
  }

  get #wasm(): Exports {
    return this.#engine.wired(this.#wiring);
  }

  #word(value: bigint): W {
    return toWord(value, this.width) as W;
  }

  #start(state: bigint): void {
    this.#state = this.#word(state);
    this.#seed = state;
    this.#travelled = 0n;
  }

  #arrive(state: bigint, steps: bigint): void {
    this.#state = this.#word(state);
    if (!this.#backward) this.#travelled += steps;
  }

  #stepNarrow(wiring: Wiring): W {
    return (this.#state = (this.#engine.wired(wiring).stepNarrow(this.#state as number) >>> 0) as W);
  }

  #after(state: bigint, steps: bigint, wiring = this.#wiring): bigint {
    const wasm = this.#engine.wired(wiring);
    if (steps <= ALL_ONES) return unsigned(wasm.jumpFrom(state, steps));
    const leadIn = BigInt(wasm.leadInFrom(state));
    return unsigned(wasm.jumpFrom(state, leadIn + ((steps - leadIn) % unsigned(wasm.periodFrom(state)))));
  }

  #ahead(steps: bigint): bigint {
    if (steps >= 0n) return this.#after(BigInt(this.#state), steps);
    if (this.#backward) return this.#after(BigInt(this.#state), -steps, this.#backward);
    const place = this.#travelled + steps;
    if (place >= 0n) return this.#after(this.#seed, place);
    const seedOnCycle = this.#wasm.leadInFrom(this.#seed) === 0;
    if (seedOnCycle && this.#onCycle) {
      const period = unsigned(this.#wasm.periodFrom(this.#seed));
      return this.#after(this.#seed, (place % period) + period);
    }
    const remedy = seedOnCycle ? 'the on-cycle option takes the earlier state on the cycle' : 'it is not on a cycle';
    const seed = hexOf(this.#seed, this.width);
    throw new CartwrightError('argument', `${whyIrreversible(this.#wiring)} before the seed ${seed}; ${remedy}`);
  }
}
