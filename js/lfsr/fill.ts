import { CHUNK_BYTES } from '../../assembly/lfsr/constants.ts';
import { refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Exports } from './engine.ts';
import type { Wiring } from './wiring.ts';

export type StateArray = Uint8Array | Uint16Array | Uint32Array | BigUint64Array;

const ARRAYS = [Uint8Array, Uint16Array, Uint32Array, BigUint64Array];
/** Fewer states than this do not repay the vector kernel's tables. */
const SHORTEST_VECTOR_FILL = 1024;
const WIDEST_REPEATED = 16;

/** The narrowest that holds `width` bits. They are all made alike, so one constructor's type stands for all. */
export function arrayTypeFor(width: number): Uint8ArrayConstructor {
  return ARRAYS.find((type) => type.BYTES_PER_ELEMENT * 8 >= width) as Uint8ArrayConstructor;
}

/** By tag rather than by `instanceof`, so that an array from a frame or a test runner's context is accepted. */
export function isArrayOf(value: unknown, types: readonly { name: string }[]): boolean {
  return ArrayBuffer.isView(value) && types.some(({ name }) => name === (value as StateArray)[Symbol.toStringTag]);
}

export function checkStateArray(out: StateArray, width: number): void {
  if (!isArrayOf(out, ARRAYS)) refuse('the array', 'a Uint8Array, Uint16Array, Uint32Array or BigUint64Array', out);
  if (out.BYTES_PER_ELEMENT * 8 >= width) return;
  throw new CartwrightError('argument', `a ${out[Symbol.toStringTag]} is too narrow for ${width}-bit states`);
}

/** Returns the address of the next `count` elements. If `place` is not 0, making them there saves a copy. */
type Maker = (count: number, done: number, place: number) => number;

function writeChunks(wasm: Exports, out: StateArray, length: number, make: Maker): void {
  const size = out.BYTES_PER_ELEMENT;
  const { buffer } = wasm.memory;
  const start = out.buffer === buffer ? out.byteOffset : 0;
  let view: Uint8Array | undefined;
  for (let done = 0, count; done < length; done += count) {
    count = Math.min(CHUNK_BYTES / size, length - done);
    const place = start && count * size === CHUNK_BYTES ? start + done * size : 0;
    const address = make(count, done, place);
    if (address === place) continue;
    if (view?.length !== count) view = new (arrayTypeFor(size * 8))(buffer, address, count);
    (out as Uint8Array).set(view, done);
  }
}

/** Writes the states that follow `state`. Once a short cycle has been written, the rest is copies of it. */
export function fillStates(wasm: Exports, { width, form }: Wiring, state: bigint, out: StateArray): void {
  const size = out.BYTES_PER_ELEMENT;
  const repeats = width <= WIDEST_REPEATED && out.length > SHORTEST_VECTOR_FILL + 2 ** width;
  // Every state is on its cycle after `width` steps.
  const fresh = repeats ? width + Number(wasm.periodFrom(state)) : out.length;
  if (size === 1 || form === 'batari' || fresh < SHORTEST_VECTOR_FILL) {
    writeChunks(wasm, out, fresh, (count, done) => wasm.stepStates(done ? BigInt(out[done - 1]) : state, count, size));
  } else {
    wasm.beginStates(state, size);
    writeChunks(wasm, out, fresh, (count, _, place) => wasm.nextStates(count, size, place));
  }
  for (let done = fresh, span = fresh - width; done < out.length; done += span) {
    if (span * size < CHUNK_BYTES) span = done - width;
    out.copyWithin(done, width, width + span);
  }
}

export function fillBits(wasm: Exports, state: bigint, out: Uint8Array, highBitFirst: boolean): void {
  wasm.beginBits(state, highBitFirst);
  writeChunks(wasm, out, out.length, (count, done) => wasm.readStream(done, count));
}
