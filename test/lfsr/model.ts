import fc from 'fast-check';
import { createLfsr } from '../../js/lfsr/index.ts';

export const lfsr = await createLfsr();

export const ones = (width) => 2n ** BigInt(width) - 1n;
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** One step, written from the definitions and sharing nothing with the library. */
export function stepOf({ width, form, shift, feedback, tap }) {
  const mask = ones(width);
  const top = 1n << BigInt(width - 1);
  const [exit, entry] = shift === 'left' ? [top, 1n] : [1n, top];
  const shifted = (state) => (shift === 'left' ? (state << 1n) & mask : state >> 1n);
  const galois = (state) => shifted(state) ^ (state & exit ? BigInt(tap) : 0n);
  if (form === 'galois') return feedback === 'xor' ? galois : (state) => mask ^ galois(mask ^ state);
  return (state) => {
    const odd = (state & BigInt(tap)).toString(2).replaceAll('0', '').length % 2 === 1;
    return shifted(state) | (odd === (feedback === 'xor') ? entry : 0n);
  };
}

export function statesOf(options, count) {
  const step = stepOf(options);
  let state = options.seed;
  return Array.from({ length: count }, () => (state = step(state)));
}

export function bitsOf(options, count) {
  const exit = BigInt(options.shift === 'left' ? options.width - 1 : 0);
  return [options.seed, ...statesOf(options, count - 1)].map((state) => Number((state >> exit) & 1n));
}

export const LAYOUTS = ['galois', 'fibonacci'].flatMap((form) =>
  ['right', 'left'].flatMap((shift) => ['xor', 'xnor'].map((feedback) => ({ form, shift, feedback }))),
);

/** Options for any register of a width, with a seed that is not stuck. */
export function anyRegister(width, { reversible = false, layouts = LAYOUTS } = {}) {
  const word = fc.noBias(fc.bigInt(0n, ones(width)));
  return fc
    .record({ layout: fc.constantFrom(...layouts), tap: word, seed: word })
    .map(({ layout, tap, seed }) => {
      const needed = (layout.form === 'fibonacci') === (layout.shift === 'left') ? 1n << BigInt(width - 1) : 1n;
      return { ...layout, width, seed, tap: reversible ? tap | needed : tap };
    })
    .filter((options) => options.tap > 0n && stepOf(options)(options.seed) !== options.seed);
}

export function check(arbitraries, numRuns, predicate) {
  fc.assert(fc.property(...arbitraries, predicate), { seed: 7, numRuns });
}
