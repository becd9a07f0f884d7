import { CHUNK_BYTES } from '../../assembly/lfsr/constants.ts';
import { refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Exports } from './engine.ts';
import type { Wiring } from './wiring.ts';

export type StateArray = Uint8Array | Uint16Array | Uint32Array | BigUint64Array;

const ARRAYS = [Uint8Array, Uint16Array, Uint32Array, BigUint64Array];
const KINDS = ARRAYS.map(({ name }) => name);
/** Fewer states than this do not repay the vector kernel's tables. */
const SHORTEST_VECTOR_FILL = 1024;
const WIDEST_REPEATED = 16;

/** The narrowest that holds `width` bits. They are all made alike, so one constructor's type stands for all. */
export function arrayTypeFor(width: number): Uint8ArrayConstructor {
  return ARRAYS[32 - Math.clz32((width - 1) >> 3)] as Uint8ArrayConstructor;
}

/** A typed array's kind. Unlike `instanceof`, it also knows one from a frame or a test runner's context. */
export function kindOf(value: unknown): string {
  return ArrayBuffer.isView(value) ? (value as StateArray)[Symbol.toStringTag] : '';
}

export function checkStateArray(out: StateArray, width: number): void {
  if (!KINDS.includes(kindOf(out)))
    refuse('the array', 'a Uint8Array, Uint16Array, Uint32Array or BigUint64Array', out);
  if (out.BYTES_PER_ELEMENT * 8 >= width) return;
  throw new CartwrightError('argument', `a ${kindOf(out)} is too narrow for ${width}-bit states`);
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
    writeChunks(wasm, out, fresh, (_count, _done, place) => wasm.nextStates(size, place));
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
