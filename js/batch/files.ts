// This folder is as deep as dist/lib, so these paths hold in the source and in the bundle.
export const THREAD_FILE = new URL('../../dist/lib/thread.js', import.meta.url);
export const ENGINE_FILES = [
  new URL('../../build/gen1.wasm', import.meta.url),
  new URL('../../build/gen9.wasm', import.meta.url),
  new URL('../../weights/gen1.weights', import.meta.url),
  new URL('../../weights/gen9-singles.weights', import.meta.url),
  new URL('../../weights/gen9-doubles.weights', import.meta.url),
];
