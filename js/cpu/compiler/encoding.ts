// Just enough of WebAssembly's binary format to write a module of one function.
import { type Callee, Op } from './operations.ts';

/** One character for each byte. The compiler runs before V8 has optimised it, and then only strings join cheaply. */
export type Code = string;

export const bytes: (...values: number[]) => Code = String.fromCharCode;

const I32 = bytes(0x7f);
/** The type of a block that leaves nothing on the stack. */
export const VOID = 0x40;
const I64 = { const: 0x42, or: 0x84, xor: 0x85, eqz: 0x50 };
/** The operations that load each size of word as a 64-bit integer, largest first. */
const I64_LOADS = [
  [8, 0x29],
  [4, 0x35],
  [2, 0x33],
  [1, 0x31],
];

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

function signed64(value: bigint): Code {
  const low = Number(value & 0x7fn);
  return value >= -0x40n && value < 0x40n ? bytes(low) : bytes(low | 0x80) + signed64(value >> 7n);
}

/** Leaves 1 on the stack if memory no longer holds these bytes. */
export function anyDiffers(expected: ReadonlyMap<number, number>): Code {
  let code = bytes(I64.const, 0);
  let checked = 0;
  for (const next of Uint32Array.from(expected.keys()).sort()) {
    if (next < checked) continue;
    let [first, end] = [next, next];
    while (end - first < 8 && expected.has(end)) end++;
    // The last word of a run overlaps the one before it.
    while (end - first < 8 && expected.has(first - 1)) first--;
    const [size, load] = I64_LOADS.find(([bytesInWord]) => bytesInWord <= end - first)!;
    first = Math.min(next, end - size);
    let word = 0n;
    for (let at = first + size - 1; at >= first; at--) word = (word << 8n) | BigInt(expected.get(at)!);
    code +=
      constant(0) + access(load, first) + bytes(I64.const) + signed64(BigInt.asIntN(64, word)) + bytes(I64.xor, I64.or);
    checked = first + size;
  }
  return code + bytes(I64.eqz, Op['i32.eqz']);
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
