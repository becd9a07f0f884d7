import binaryen from 'assemblyscript/binaryen';
import { FEATURES } from './features.ts';
import { jumpOnShortCircuits } from './short-circuits.ts';

/** Reshapes a module of many small, branchy functions for V8, which inlines no calls and threads no jumps. */
export function streamline(binary: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // The compiler leaves a long function with one caller as a call, though inlining it adds no code.
  binaryen.setOneCallerInlineMaxSize(100_000);
  binaryen.setFlexibleInlineMaxSize(20);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.runPasses(['inlining-optimizing']);
  return jumpOnShortCircuits(module.emitBinary());
}
