import { checkInteger, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Exports } from './engine.ts';
import { toCount, unsigned, type Count } from './numbers.ts';
import type { Wiring } from './wiring.ts';

export interface DrawOptions {
  /** The size of a draw, from 1 to 8. */
  bits: number;
  /** The lowest bit that a draw takes. Defaults to 0. */
  lowest?: number;
  /** Steps from one draw to the next. Defaults to 1. */
  steps?: number;
}

export interface DrawPairs {
  /** How many different pairs come up. */
  reached: number;
  possible: number;
  /** `counts[first][second]` is how often that pair comes up in one trip round the cycle. */
  counts: Count[][];
}

const WIDEST_DRAW = 8;
const LONGEST_WALK = 2n ** 26n;

export function countPairs(wasm: Exports, { width, form }: Wiring, state: bigint, options: DrawOptions): DrawPairs {
  checkObject(options, 'options', ['bits', 'lowest', 'steps']);
  const valueWidth = form === 'batari' ? 8 : width;
  const bits = checkInteger(options.bits, 'bits', 1, Math.min(WIDEST_DRAW, valueWidth));
  const lowest = checkInteger(options.lowest ?? 0, 'lowest', 0, valueWidth - bits);
  const steps = BigInt(checkInteger(options.steps ?? 1, 'steps', 1));
  const maximal = wasm.isMaximal();
  if (!maximal && unsigned(wasm.periodFrom(state)) > LONGEST_WALK) {
    throw new CartwrightError('limit', 'pairs are counted only for a maximal tap or a period of at most 2^26');
  }
  const address = maximal
    ? wasm.countPairsOfMaximal(bits, lowest, steps)
    : wasm.countPairsFrom(state, bits, lowest, steps);
  const values = 2 ** bits;
  const table = Array.from(new BigUint64Array(wasm.memory.buffer, address, values * values), toCount);
  return {
    reached: table.filter(Boolean).length,
    possible: table.length,
    counts: Array.from({ length: values }, (_, first) => table.slice(first * values, (first + 1) * values)),
  };
}
