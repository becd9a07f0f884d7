/** In bytes of WASM run before a function is optimised. V8 counts a large function as if all of it ran. */
const BUDGET = 400_000_000;

/**
 * For a short job on a large module, before it is loaded. V8 would start to optimise code that the job is about to be
 * done with, and Node waits for that before it exits.
 */
export function optimiseLater(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(`--wasm-tiering-budget=${BUDGET}`);
}
