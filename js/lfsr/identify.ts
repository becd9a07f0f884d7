import { checkInteger, checkObject, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Engine } from './engine.ts';
import { bitLength, checkFits, unsigned, type Whole } from './numbers.ts';
import { Register } from './register.ts';
import { checkShape, FEEDBACKS, FORMS, NARROWEST, SHIFTS, WIDEST, type Shape } from './wiring.ts';

export interface Identification {
  /** The registers that make the sample, the likeliest first, each at the sample's start. Empty if there is none. */
  candidates: Register[];
  /** Whether exactly one register fits, with enough of the sample left over to rule out chance. */
  sure: boolean;
  /** If the sample is too short to be sure, at least how many more entries it needs; otherwise 0. */
  missing: number;
}

export interface IdentifyOptions {
  /** The register's width, if it is known. */
  width?: number;
}

/** A fit is sure once it has predicted this many bits, which chance does once in 65,536 times. */
const SPARE_BITS = 16;
const LONGEST_SAMPLE = 2 ** 24;
const NOTHING: Identification = { candidates: [], sure: false, missing: 0 };

function checkSample<T>(sample: ArrayLike<T>, name: string): ArrayLike<T> {
  if (!Array.isArray(sample) && !(ArrayBuffer.isView(sample) && 'length' in sample)) refuse(name, 'a list', sample);
  if (sample.length > LONGEST_SAMPLE) throw new CartwrightError('limit', `a sample has at most 2^24 ${name}`);
  return sample;
}

function widthOf(options: IdentifyOptions): number | undefined {
  const { width } = checkObject(options, 'options', ['width']);
  return width === undefined ? undefined : checkInteger(width, 'width', NARROWEST, WIDEST);
}

function checkVaries(sample: Uint8Array | BigUint64Array, name: string): void {
  if (sample.some((entry) => entry !== sample[0])) return;
  throw new CartwrightError('argument', `the sample is too short to show a register: it needs two different ${name}`);
}

/** Finds the shortest register, or its inverted twin, by Berlekamp-Massey. */
export function identifyBits(
  engine: Engine,
  sample: string | ArrayLike<number>,
  options: IdentifyOptions,
): Identification {
  const known = widthOf(options);
  const entries = typeof sample === 'string' ? [...sample.replace(/[\s,_]/g, '')] : sample;
  const bits = Uint8Array.from(checkSample<unknown>(entries, 'bits'), (bit, i) =>
    bit === 0 || bit === '0' ? 0 : bit === 1 || bit === '1' ? 1 : refuse(`bit ${i + 1} of the sample`, '0 or 1', bit),
  );
  checkVaries(bits, 'bits');
  const wasm = engine.shaped(checkShape(WIDEST, {}));
  const address = wasm.scratch(bits.length);
  new Uint8Array(wasm.memory.buffer, address).set(bits);
  const fits = FEEDBACKS.map((feedback, invert) => {
    const length = wasm.fitBits(address, bits.length, invert);
    return { feedback, length, tap: unsigned(wasm.fittedTap()) };
  })
    .filter(({ length }) => length >= 0 && length <= (known ?? WIDEST))
    .sort((a, b) => a.length - b.length);
  const best = fits.find(({ tap }) => tap);
  if (!best) return { ...NOTHING, missing: fits.length && 1 };

  const shape = checkShape(Math.max(best.length, NARROWEST), { feedback: best.feedback });
  const wiring = { ...shape, tap: best.tap };
  const output = bits.subarray(0, shape.width).reduce((all, bit, i) => all | (BigInt(bit) << BigInt(i)), 0n);
  const register = new Register(engine, wiring, unsigned(engine.wired(wiring).stateWithOutput(output)));
  // Two registers that agree on as many bits as they have between them agree for ever; XNOR counts as one more.
  const needed = best.length + (known ? known + 1 : best.length + SPARE_BITS);
  const missing = Math.max(needed - bits.length, 0);
  return { candidates: [register], sure: !missing, missing };
}

function* shapesOf(width: number): Generator<Shape> {
  for (const feedback of FEEDBACKS) {
    for (const form of FORMS) {
      if (form !== 'batari' || width === 16) for (const shift of SHIFTS) yield { width, form, shift, feedback };
    }
  }
}

/** Solves for the tap of each form, direction and feedback in turn. */
export function identifyStates(engine: Engine, sample: ArrayLike<Whole>, options: IdentifyOptions): Identification {
  const known = widthOf(options);
  const states = BigUint64Array.from(checkSample(sample, 'states') as ArrayLike<bigint>, (state, i) =>
    checkFits(state, `state ${i + 1}`, known ?? WIDEST),
  );
  checkVaries(states, 'states');
  const width = known ?? Math.max(bitLength(states.reduce((all, state) => all | state)), NARROWEST);
  const fits = [...shapesOf(width)]
    .map((shape) => {
      const wasm = engine.shaped(shape);
      const address = wasm.scratch(states.byteLength);
      new BigUint64Array(wasm.memory.buffer, address, states.length).set(states);
      const open = wasm.fitStates(address, states.length);
      return { open, wiring: { ...shape, tap: unsigned(wasm.fittedTap()) } };
    })
    .filter(({ open }) => open >= 0)
    .sort((a, b) => a.open - b.open);
  if (!fits.length) return NOTHING;

  const candidates = fits.flatMap(({ wiring }) => (wiring.tap ? new Register(engine, wiring, states[0]) : []));
  const toConfirm = 2 + Math.ceil(SPARE_BITS / width) - states.length;
  const [{ open, wiring }] = fits;
  // Once Fibonacci states stop telling anything new they never will again, so the open bits cannot matter.
  const exhausted = states.length - 1 - (width - open) >= 2;
  const toSettle = wiring.form === 'fibonacci' && exhausted ? 0 : Math.sign(open);
  const missing = Math.max(toConfirm, toSettle, Math.sign(fits.length - 1));
  return { candidates, sure: !missing, missing };
}
