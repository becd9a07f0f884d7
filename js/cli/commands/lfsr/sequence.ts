import { CartwrightError } from '../../../core/errors.ts';
import type { Register, StateArray } from '../../../lfsr/index.ts';
import { hexOf, NARROW_WIDTH } from '../../../lfsr/numbers.ts';
import { write } from '../../output.ts';
import { registerJson, registerText } from './describe.ts';
import { registerOf, type Call } from './flags.ts';

const DEFAULT_COUNT = 16;
/** Entries are made and written this many at a time, so memory does not grow with the count. */
const BATCH = 2 ** 14;
const DIGITS = Buffer.from('0123456789ABCDEF');
const COMMA = ','.charCodeAt(0);

async function writeBatches(count: number, batch: (size: number) => string | Uint8Array, between = ''): Promise<void> {
  for (let done = 0; done < count; done += BATCH) {
    if (done && between) await write(between);
    await write(batch(Math.min(BATCH, count - done)));
  }
}

/** Each state as `before`, its hex digits and `after`; `lineEnd` replaces the last character of every `perLine`. */
function hexEntries(
  states: StateArray,
  width: number,
  before: string,
  after: string,
  perLine: number,
  lineEnd: string,
): Buffer {
  const digits = Math.ceil(width / 4);
  const entry = before + '0'.repeat(digits) + after;
  const text = Buffer.alloc(states.length * entry.length, entry);
  const bytes = new Uint8Array(states.buffer);
  const size = states.BYTES_PER_ELEMENT;
  for (let i = 0; i < states.length; i++) {
    const last = i * entry.length + before.length + digits - 1;
    for (let digit = 0; digit < digits; digit++) {
      text[last - digit] = DIGITS[(bytes[i * size + (digit >> 1)] >> ((digit & 1) * 4)) & 15];
    }
    if (i % perLine === perLine - 1 || i === states.length - 1) text[last + after.length] = lineEnd.charCodeAt(0);
  }
  return text;
}

/** What `join` gives, several times as fast. It is written from the end, as digits come. */
function decimalEntries(states: Uint32Array): Buffer {
  const text = Buffer.allocUnsafe(states.length * '4294967295,'.length);
  let at = text.length;
  for (let i = states.length - 1; i >= 0; i--) {
    let rest = states[i];
    do text[--at] = DIGITS[rest % 10];
    while ((rest = (rest / 10) >>> 0));
    text[--at] = COMMA;
  }
  return text.subarray(at + 1);
}

function bitText(register: Register, count: number): string {
  const bytes = register.fillBits(new Uint8Array(Math.ceil(count / 8)));
  const text = Buffer.allocUnsafe(count);
  for (let i = 0; i < count; i++) text[i] = DIGITS[(bytes[i >> 3] >> (7 - (i & 7))) & 1];
  return text.toString('latin1');
}

/** Lists, by their JSON key, with a function that writes the next so many entries. */
function listsOf(register: Register, { flags }: Call): Record<string, (size: number) => string | Uint8Array> {
  const { width } = register;
  const { back, json } = flags;
  if (flags.bits) {
    const format = (bits: string): string => (json ? [...bits].join() : bits.replace(/.{1,64}/g, '$&\n'));
    return { bits: (size) => format(bitText(register, size)) };
  }
  const format = (states: StateArray, bits: number): string | Uint8Array => {
    if (!json) return hexEntries(states, bits, '0x', ' ', bits > 32 ? 4 : bits > 16 ? 8 : 16, '\n');
    return bits > NARROW_WIDTH
      ? hexEntries(states, bits, '"0x', '",', 1, ',').subarray(0, -1)
      : decimalEntries(states as Uint32Array);
  };
  const states = (size: number): string | Uint8Array => format(register.states(size, { back }), width);
  if (register.form !== 'batari') return { states };
  const twin = register.clone();
  const values = (size: number): StateArray =>
    (twin.states(size, { back }) as Uint16Array).map((state) => Number(twin.valueAt(state)));
  return { states, outputs: (size) => format(values(size), 8) };
}

export async function printSequence(call: Call): Promise<void> {
  const { count = DEFAULT_COUNT, skip = 0n, back, bits, json } = call.flags;
  if (back && bits) throw new CartwrightError('argument', '--bits goes only forwards; leave out --back');
  const register = registerOf(call);
  const header = json ? JSON.stringify(registerJson(register)).slice(0, -1) : registerText(register);
  const direction = back ? -1n : 1n;
  // A walk that cannot be finished is refused before anything is printed.
  register.peek(direction * (skip + BigInt(count)));
  register.jump(direction * skip);
  const start = skip ? ` from ${hexOf(register.state, register.width)}` : '';

  await write(json ? header : `${header}\n`);
  for (const [key, batch] of Object.entries(listsOf(register, call))) {
    if (json) await write(`,"${key}":[`);
    else if (count)
      await write(`\n${key[0].toUpperCase()}${key.slice(1)} ${back ? 'backwards' : 'forwards'}${start}:\n`);
    await writeBatches(count, batch, json ? ',' : '');
    if (json) await write(']');
  }
  if (json) await write('}\n');
}
