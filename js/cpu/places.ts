// Turns the names of registers and bytes into the numbers that assembly/cpu/shared/places.ts takes.
import { Place as Bits } from '../../assembly/cpu/protocol.ts';
import { checkInteger, refuse } from '../core/check.ts';
import type { BankedAddress, Symbols } from './symbols.ts';
import type { Place } from './types.ts';

/** For each register, its number in the module and its largest value. */
export type RegisterTable = Readonly<Record<string, readonly [id: number, max: number]>>;

export interface Names {
  registers: RegisterTable;
  /** For each flag, the number of its register, and its bit. */
  flags: Readonly<Record<string, readonly [id: number, bit: number]>>;
}

export interface ResolvedPlace {
  code: number;
  max: number;
  /** A place has one of these two, unless it is a flag. */
  register?: string;
  start?: BankedAddress;
  size: number;
}

/** A size has one digit, which tells `80:2` from the banked address `02:4000`. */
const SIZE = /^(.*):(\d)(be|le)?$/i;

export function resolvePlace(
  place: Place,
  { registers, flags }: Names,
  symbols: Symbols,
  resolve: (address: Place) => BankedAddress,
): ResolvedPlace {
  if (typeof place !== 'string' && typeof place !== 'number')
    refuse('a place', 'a register, a symbol or an address', place);
  const text = String(place).trim();
  const name = Object.hasOwn(registers, text) ? text : text.toLowerCase();
  if (Object.hasOwn(registers, name))
    return { code: Bits.Register | registers[name][0], max: registers[name][1], register: name, size: 0 };
  if (Object.hasOwn(flags, text.toLowerCase()) && !symbols.has(text)) {
    const [id, bit] = flags[text.toLowerCase()];
    return { code: Bits.Register | id | (1 << (Bits.FlagShift + bit)), max: 1, size: 0 };
  }
  const [, address = text, digit = '1', order = ''] = SIZE.exec(text) ?? [];
  const size = checkInteger(Number(digit), `the size of ${text}`, 1, 4);
  const start = resolve(typeof place === 'number' ? place : address.replace(/^\[(.*)\]$/, '$1'));
  const code = start.address | (size << Bits.BytesShift) | (order.toLowerCase() === 'be' ? Bits.BigEndian : 0);
  return { code, max: 2 ** (8 * size) - 1, start, size };
}

export function checkBytes(bytes: unknown, name: string): ArrayLike<number> {
  if (bytes instanceof Uint8Array) return bytes;
  if (!Array.isArray(bytes) && !ArrayBuffer.isView(bytes)) refuse(name, 'a list of bytes', bytes);
  return Array.from(bytes as ArrayLike<number>, (byte, index) =>
    checkInteger(byte, `byte ${index} of ${name}`, 0, 0xff),
  );
}

/** A file's contents, in any of the forms that Node and browsers give them. */
export function checkBinary(source: unknown, name: string): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return source instanceof ArrayBuffer
    ? new Uint8Array(source)
    : refuse(name, 'a Uint8Array or an ArrayBuffer', source);
}
