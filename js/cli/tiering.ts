import { setFlagsFromString } from 'node:v8';

/** In bytes of WASM run before a function is optimised. V8 counts a large function as if all of it ran. */
const BUDGET = 400_000_000;

/**
 * For a short job, before its module is loaded. V8 would check code that the job never reaches, and start to optimise
 * code that it is about to be done with, which Node waits for before it exits.
 */
export function optimiseLater(): void {
  setFlagsFromString(`--wasm-tiering-budget=${BUDGET}`);
  setFlagsFromString('--wasm-lazy-validation');
}

/** Up to this many battles with no search are over before optimising would pay. */
const SHORT_JOB = 500;

/** Call it before the job's engine is loaded. */
export function tierForJob(battles: number, usesSearch: boolean): void {
  if (battles > SHORT_JOB || usesSearch) return;
  // A job times itself, and once a flag has changed Node must compile the module for that afresh.
  performance.now();
  optimiseLater();
}
