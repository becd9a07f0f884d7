import { deepStrictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { createLfsr, type Register, type StateArray } from 'cartwright/lfsr';
import { compare, rateOf, type Row, type Suite } from './harness.ts';

const NpmLfsr = createRequire(import.meta.url)('lfsr') as new (
  width: number,
  seed: number,
) => { seq(bits: number): number };

const STATES = 2 ** 18;
const STREAM_BYTES = 2 ** 20;
const REPEATS = 8;

const lfsr = await createLfsr();

function repeated(units: number, work: () => unknown, times = REPEATS): () => number {
  return () => {
    for (let i = 0; i < times; i++) work();
    return units * times;
  };
}

/** Checks each baseline against the library, and returns the fastest. */
async function fastestScalar(register: Register, out: StateArray): Promise<Row['peer']> {
  const expected = register.clone().fill(out.slice());
  // A fresh copy of the bundled module, so that V8 specialises its loops for this tap and array alone.
  const copy = `./scalar.js?${register.tap}`;
  const { SCALAR_FILLS, scalarFill64 } = (await import(copy)) as typeof import('./lfsr/scalar.ts');
  const fills = out instanceof BigUint64Array ? { 'two halves': scalarFill64 } : SCALAR_FILLS;
  let best: Row['peer'];
  for (const [method, fill] of Object.entries(fills)) {
    const prepared = fill(register.tap as never) as (out: StateArray, seed: number) => void;
    const work = (): void => prepared(out, Number(register.state));
    work();
    deepStrictEqual(out, expected);
    const name = `scalar JS (${method})`;
    const rate = await rateOf({ name, run: repeated(out.length, work) });
    if (!best || rate > best.rate) best = { name, rate };
  }
  return best;
}

async function* stateRows(tap: number | bigint, kind: string, target?: number): AsyncGenerator<Row> {
  const register = lfsr.register({ tap });
  const out = register.clone().states(STATES);
  const peer = await fastestScalar(register, out);
  const work = `${register.width}-bit states, ${kind} tap ${register.formatTap()}`;
  yield await compare({ work, unit: 'state', ours: repeated(STATES, () => register.fill(out)), peer, target });
  if (register.width < 32) return;
  const own = register.allocate(STATES);
  yield await compare({
    work: `${work}, into \`allocate\``,
    unit: 'state',
    ours: repeated(STATES, () => register.fill(own)),
    peer,
    target,
  });
}

async function* streamRows(): AsyncGenerator<Row> {
  const out = new Uint8Array(STREAM_BYTES);
  const sample = new Uint8Array(STREAM_BYTES / 16);
  const theirs = new NpmLfsr(31, 1);
  const fillTheirs = (): void => {
    for (let i = 0; i < sample.length; i++) sample[i] = theirs.seq(8);
  };
  const same = lfsr.register({ tap: 'x^31 + x^28 + 1', form: 'fibonacci' });
  // It returns each bit as it enters the register, and ours as it leaves.
  same.jump(31);
  fillTheirs();
  deepStrictEqual(same.fillBits(sample.slice()), sample);
  const name = "npm's lfsr (31 bits, 2 taps)";
  const peer = { name, rate: await rateOf({ name, run: repeated(sample.length, fillTheirs, 1) }) };
  const others = [0xd4, 0xb400, 0x80200003, DENSE[32], 0xd800000000000000n, DENSE[64]].map((tap) =>
    lfsr.register({ tap }),
  );
  for (const register of [same, ...others]) {
    const work = `bit stream, ${register.width}-bit tap ${register.formatTap()}`;
    const ours = repeated(out.length, () => register.fillBits(out));
    yield await compare({ work, unit: 'byte', ours, peer, target: register === same ? 100 : undefined });
  }
}

/** Where the stack lies differs from one process to the next, so this tries each of a page's 512 places. */
function steadinessRow(): Row {
  const register = lfsr.register({ tap: 'x^31 + x^28 + 1', form: 'fibonacci' });
  const out = new Uint8Array(STREAM_BYTES);
  const rate = (): number => {
    const start = performance.now();
    register.fillBits(out);
    return (1000 * out.length) / (performance.now() - start);
  };
  const bestRate = (): number => Math.max(...Array.from({ length: REPEATS }, rate));
  // Each argument takes a word of the stack. The first pass lets V8 settle the sizes of its frames.
  const pass = (): number[] => Array.from({ length: 512 }, (_, words) => Reflect.apply(bestRate, null, Array(words)));
  const rates = (pass(), pass());
  const peer = { name: 'its best place', rate: Math.max(...rates) };
  return {
    work: "bit stream, at the stack's worst place",
    unit: 'byte',
    rate: Math.min(...rates),
    peer,
    target: 1 / 1.5,
  };
}

/** Maximal taps with more than half of their bits set. */
const DENSE = { 16: 0xfff6, 32: 0xedb88320, 64: 0xc96c5795d7870f42n };

async function* rows(): AsyncGenerator<Row> {
  yield* stateRows(0x80200003, 'sparse', 4);
  yield* stateRows(DENSE[32], 'dense', 4);
  yield* stateRows(0xd4, 'sparse');
  yield* stateRows(0xb400, 'sparse');
  yield* stateRows(DENSE[16], 'dense');
  yield* stateRows(0xd800000000000000n, 'sparse');
  yield* stateRows(DENSE[64], 'dense');
  yield* streamRows();
  yield steadinessRow();

  const wide = lfsr.register({ tap: 0xd800000000000000n });
  const far = 0xfedcba9876543210n;
  yield await compare({
    work: 'a 64-bit jump of about 2^64 steps',
    unit: 'jump',
    ours: repeated(1, () => wide.jump(far), 1000),
  });
  const target = wide.peek(far);
  yield await compare({
    work: 'the distance between two 64-bit states',
    unit: 'search',
    ours: repeated(1, () => wide.distanceTo(target)),
  });
  yield await compare({
    work: 'listing the maximal 16-bit taps',
    unit: 'tap',
    ours: () => [...lfsr.maximalTaps(16)].length,
  });
}

export const suite: Suite = {
  title: 'Shift registers',
  method:
    'Galois registers fill 262,144 states, into an ordinary typed array and into one from `allocate`, beside the ' +
    'fastest of three scalar JavaScript loops with the ' +
    "same output. Bit streams fill 1 MiB, beside npm's `lfsr` 0.0.3, which has one fixed tap a width and stops at 31 bits.",
  rows,
};
