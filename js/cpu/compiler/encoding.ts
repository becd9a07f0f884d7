// Just enough of WebAssembly's binary format to write a module of one function.
import { type Callee, Op } from './operations.ts';

export type Code = number[];

const I32 = 0x7f;
/** The type of a block that leaves nothing on the stack. */
export const VOID = 0x40;
const SIMD = 0xfd;
const [V128_LOAD, V128_CONST, V128_AND, V128_OR, V128_XOR, V128_ANY_TRUE] = [0x00, 0x0c, 0x4e, 0x50, 0x51, 0x53];
export const VECTOR_SIZE = 16;

export function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

export const constant = (value: number): Code => [Op['i32.const'], ...signed(value)];
export const getLocal = (local: number): Code => [Op['local.get'], ...unsigned(local)];
export const setLocal = (local: number): Code => [Op['local.set'], ...unsigned(local)];
export const access = (op: number, offset: number): Code => [op, 0, ...unsigned(offset)];

/** Leaves 1 on the stack if memory no longer holds these bytes, which are in ascending order of location. */
export function anyDiffers(bytes: readonly (readonly [location: number, value: number])[]): Code {
  const vectors: { start: number; values: number[]; mask: number[] }[] = [];
  for (const [location, value] of bytes) {
    if (!vectors.length || location >= vectors.at(-1)!.start + VECTOR_SIZE) {
      vectors.push({ start: location, values: Array(VECTOR_SIZE).fill(0), mask: Array(VECTOR_SIZE).fill(0) });
    }
    const { start, values, mask } = vectors.at(-1)!;
    [values[location - start], mask[location - start]] = [value, 0xff];
  }
  const differences = vectors.flatMap(({ start, values, mask }, index) => [
    ...[...constant(0), SIMD, ...access(V128_LOAD, start)],
    ...[SIMD, V128_CONST, ...values, SIMD, V128_XOR],
    ...(mask.includes(0) ? [SIMD, V128_CONST, ...mask, SIMD, V128_AND] : []),
    ...(index ? [SIMD, V128_OR] : []),
  ]);
  return [...differences, SIMD, V128_ANY_TRUE];
}

const list = (items: Code[]): Code => unsigned(items.length).concat(...items);
const sized = (code: Code): Code => unsigned(code.length).concat(code);
const name = (text: string): Code => sized([...new TextEncoder().encode(text)]);
const section = (id: number, items: Code[]): Code => [id].concat(sized(list(items)));
const integers = (count: number): Code => sized(Array(count).fill(I32));

/** Imports `memory` and the callees from `core`, and exports `run`, which takes one integer. */
export function encodeModule(body: Code, locals: number, callees: readonly Callee[]): Uint8Array<ArrayBuffer> {
  const types = [...callees, { parameters: 1, results: 0 }];
  const functions = callees.map((callee, type) => [...name('core'), ...name(callee.name), 0, type]);
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(
        1,
        types.map(({ parameters, results }) => [0x60, ...integers(parameters), ...integers(results)]),
      ),
      section(2, [...functions, [...name('core'), ...name('memory'), 2, 0, 1]]),
      section(3, [[callees.length]]),
      section(7, [[...name('run'), 0, callees.length]]),
      section(10, [sized(list([[...unsigned(locals), I32]]).concat(body, Op.end))]),
    ),
  );
}
