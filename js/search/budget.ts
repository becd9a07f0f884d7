import { checkInteger, checkObject, refuse } from '../core/check.ts';
import type { SearchOptions } from './types.ts';

/** Sums of rewards are `f32`, which count exactly only so far. */
export const MOST_ITERATIONS = 10_000_000;

export const SEARCH_OPTIONS = ['iterations', 'ms', 'seed', 'signal', 'onProgress'];

export function checkSearchOptions(options: SearchOptions): void {
  checkObject(options, 'options', SEARCH_OPTIONS);
  const { iterations, ms, signal, onProgress } = options;
  if (iterations !== undefined) checkInteger(iterations, 'iterations', 0, MOST_ITERATIONS);
  if (ms !== undefined && !(Number.isFinite(ms) && ms >= 0)) refuse('ms', 'a number of at least 0', ms);
  if (signal !== undefined && !(signal instanceof AbortSignal)) refuse('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') refuse('onProgress', 'a function', onProgress);
}

const SEARCH_POLICY = /^search(?::(\d+))?$/;

/** For `search:N` that number, for `search` an empty budget, and undefined for anything else. */
export function budgetOfPolicy(policy: unknown): { iterations?: number } | undefined {
  const match = typeof policy === 'string' ? SEARCH_POLICY.exec(policy) : null;
  if (!match) return undefined;
  return match[1] ? { iterations: checkInteger(Number(match[1]), 'the N of search:N', 0, MOST_ITERATIONS) } : {};
}
