// Optimises a module of many small, branchy functions for V8, which inlines no calls and threads no jumps.
import binaryen from 'assemblyscript/binaryen';
import { FEATURES } from '../features.ts';
import { rotateLoops } from './loops.ts';
import { jumpOnShortCircuits } from './short-circuits.ts';
import { COPY_NAMES, specialise, type Marked } from './specialise.ts';

/** Enough to fold the constants and lay bare the shapes that the steps here look for. */
const TIDYING = [
  'precompute',
  'simplify-locals',
  'optimize-instructions',
  'vacuum',
  'merge-blocks',
  'remove-unused-names',
];

function read(binary: Uint8Array): binaryen.Module {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES);
  return module;
}

function chooseSettings(): void {
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // Otherwise a load stays although nothing uses it, as for an event that is not recorded.
  binaryen.setTrapsNeverHappen(true);
  binaryen.setLowMemoryUnused(true);
  binaryen.setAlwaysInlineMaxSize(12);
  binaryen.setFlexibleInlineMaxSize(20);
  binaryen.setOneCallerInlineMaxSize(100_000);
  binaryen.setAllowInliningFunctionsWithLoops(true);
}

function neverInline(module: binaryen.Module, pattern: string): void {
  binaryen.setPassArgument('no-inline', pattern);
  module.runPasses(['no-inline']);
}

/** V8 compiles one function sooner than hundreds. With a loop in it, V8 would also stop to optimise it. */
function joinStarts(apart: binaryen.Module): binaryen.Module {
  const module = read(apart.emitBinary());
  binaryen.setAllowInliningFunctionsWithLoops(false);
  module.runPasses(['inlining', 'vacuum', 'remove-unused-names', 'merge-blocks', 'reorder-functions']);
  return module;
}

/** Takes the compiler's unoptimised output, which must have its functions' names. */
export function streamline(binary: Uint8Array, marked: Marked): Uint8Array {
  chooseSettings();
  const module = read(binary);
  specialise(module, marked);
  for (const pattern of COPY_NAMES) neverInline(module, pattern);
  // Binaryen is slow on one huge function, so the files' start-up code stays apart until the end.
  neverInline(module, 'start:*');
  module.runPasses(['remove-unused-module-elements', 'simplify-globals', 'memory-packing', 'vacuum']);
  module.runPasses(['remove-unused-names', 'merge-blocks', 'inlining', ...TIDYING]);
  rotateLoops(module);
  jumpOnShortCircuits(module);
  module.optimize();
  module.runPasses(['optimize-added-constants-propagate']);
  const whole = joinStarts(module);
  jumpOnShortCircuits(whole);
  if (!whole.validate()) throw new Error('the module is not valid once it is optimised');
  return whole.emitBinary();
}
