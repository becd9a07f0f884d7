import binaryen from 'assemblyscript/binaryen';

const { MutableGlobals, SignExt, BulkMemory, BulkMemoryOpt, SIMD128, NontrappingFPToInt } = binaryen.Features as never;

/** The WebAssembly features that the compiler's output uses, which Binaryen must be told again when it reads that. */
export const FEATURES = MutableGlobals | SignExt | BulkMemory | BulkMemoryOpt | SIMD128 | NontrappingFPToInt;
