// Just enough of WebAssembly's binary format to write a module of one function.
import { type Callee, Op } from './operations.ts';

/** One character for each byte. The compiler runs before V8 has optimised it, and then only strings join cheaply. */
export type Code = string;

export const bytes: (...values: number[]) => Code = String.fromCharCode;

const I32 = bytes(0x7f);
/** The type of a block that leaves nothing on the stack. */
export const VOID = 0x40;
const VECTOR_SIZE = 16;
const simd = (op: number): Code => bytes(0xfd, op);
const V128 = { load: 0x00, const: simd(0x0c), and: simd(0x4e), or: simd(0x50), xor: simd(0x51), anyTrue: simd(0x53) };

export function unsigned(value: number): Code {
  return value < 0x80 ? bytes(value) : bytes((value & 0x7f) | 0x80) + unsigned(value >>> 7);
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? bytes(value & 0x7f) : bytes((value & 0x7f) | 0x80) + signed(value >> 7);
}

export const constant = (value: number): Code => bytes(Op['i32.const']) + signed(value);
export const getLocal = (local: number): Code => bytes(Op['local.get']) + unsigned(local);
export const setLocal = (local: number): Code => bytes(Op['local.set']) + unsigned(local);
export const access = (op: number, offset: number): Code => bytes(op, 0) + unsigned(offset);

/** Leaves 1 on the stack if memory no longer holds these bytes. */
export function anyDiffers(expected: ReadonlyMap<number, number>): Code {
  let code = '';
  let checked = 0;
  for (const start of Uint32Array.from(expected.keys()).sort()) {
    if (start < checked) continue;
    const values = Array.from({ length: VECTOR_SIZE }, (_, offset) => expected.get(start + offset));
    code += constant(0) + bytes(0xfd) + access(V128.load, start);
    code += V128.const + bytes(...values.map((value) => value ?? 0)) + V128.xor;
    if (values.includes(undefined)) {
      code += V128.const + bytes(...values.map((value) => (value === undefined ? 0 : 0xff))) + V128.and;
    }
    if (checked) code += V128.or;
    checked = start + VECTOR_SIZE;
  }
  return code + V128.anyTrue;
}

const list = (items: Code[]): Code => unsigned(items.length) + items.join('');
const sized = (code: Code): Code => unsigned(code.length) + code;
const section = (id: number, items: Code[]): Code => bytes(id) + sized(list(items));
const typeOf = ({ parameters, results }: Callee): Code =>
  bytes(0x60) + sized(I32.repeat(parameters)) + sized(I32.repeat(results));
const imported = (name: string, ...description: number[]): Code => sized('core') + sized(name) + bytes(...description);

/** Imports `memory` and the callees from `core`, and exports `run`, which takes one integer. */
export function encodeModule(body: Code, locals: number, callees: readonly Callee[]): Uint8Array<ArrayBuffer> {
  const code =
    '\0asm\x01\0\0\0' +
    section(1, [...callees, { parameters: 1, results: 0 }].map(typeOf)) +
    section(2, [...callees.map(({ name }, type) => imported(name!, 0, type)), imported('memory', 2, 0, 1)]) +
    section(3, [bytes(callees.length)]) +
    section(7, [sized('run') + bytes(0, callees.length)]) +
    section(10, [sized(list([unsigned(locals) + I32]) + body + bytes(Op.end))]);
  const binary = new Uint8Array(code.length);
  for (let at = 0; at < code.length; at++) binary[at] = code.charCodeAt(at);
  return binary;
}
