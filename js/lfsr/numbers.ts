import { refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { hex } from '../core/format.ts';

/** A state or tap: a number in a register of up to 32 bits, and a bigint in a wider one. */
export type Word = number | bigint;
/** A number up to 2^53 - 1, and a bigint above. */
export type Count = number | bigint;
/** A whole number, or text such as `212`, `0xD4`, `$D4` or `%11010100`. */
export type Whole = number | bigint | string;

export const NARROW_WIDTH = 32;
const LONGEST_TEXT = 200;
const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function unsigned(value: bigint): bigint {
  return BigInt.asUintN(64, value);
}

export function toWord(value: bigint, width: number): Word {
  return width > NARROW_WIDTH ? value : Number(value);
}

export function toCount(value: bigint): Count {
  return value > SAFE ? value : Number(value);
}

export function bitLength(value: bigint): number {
  return value ? value.toString(2).length : 0;
}

/** The set bits, highest first. */
export function bitsOf(value: bigint): number[] {
  return [...value.toString(2)].flatMap((digit, i, all) => (digit === '1' ? all.length - 1 - i : []));
}

export function hexOf(value: Word, width: number, prefix = '0x'): string {
  return prefix + hex(value, Math.ceil(width / 4));
}

export function parseWhole(text: string): bigint | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = text.trim().replace(/^#(?=[$%])|_/g, '');
  if (/^(\d+|0x[\da-f]+|0b[01]+)$/i.test(plain)) return BigInt(plain);
  if (/^%[01]+$/.test(plain)) return BigInt(`0b${plain.slice(1)}`);
  // Bare digits are hexadecimal only if they cannot be meant as a decimal number, as 1e6 can.
  const digits = /^\d+e\d+$/i.test(plain) ? null : /^(?:\$|(?=..))([\da-f]+)h?$/i.exec(plain);
  return digits ? BigInt(`0x${digits[1]}`) : undefined;
}

export function checkWhole(value: unknown, name: string): bigint {
  const exact = typeof value === 'bigint' || Number.isSafeInteger(value);
  const whole = typeof value === 'string' ? parseWhole(value) : exact ? BigInt(value as Count) : undefined;
  if (whole !== undefined && whole >= 0n) return whole;
  if (typeof value === 'number' && value > Number.MAX_SAFE_INTEGER) refuse(name, 'a bigint if it is that large', value);
  return refuse(name, 'a whole number such as 212, 0xD4 or $D4', value);
}

export function checkFits(value: unknown, name: string, width: number): bigint {
  const whole = checkWhole(value, name);
  if (!(whole >> BigInt(width))) return whole;
  const bits = bitLength(whole);
  const shown = bits > 128 ? '' : ` ${hexOf(whole, 0)}`;
  throw new CartwrightError(
    'argument',
    `${name}${shown} has ${bits} bits, so it is wider than the ${width}-bit register`,
  );
}

export function checkSteps(value: unknown, name: string): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value as Count);
  return refuse(name, 'a whole number (a bigint from 2^53)', value);
}
