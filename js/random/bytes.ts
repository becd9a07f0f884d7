import { LIST_LENGTH, SENT_LIST_LENGTH } from '../../assembly/random/constants.ts';
import { checkInteger, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';

export type Bytes = Uint8Array | readonly number[];

export function checkBytes(value: unknown, name: string, min: number, max = min): Bytes {
  if (!(value instanceof Uint8Array) && !Array.isArray(value)) return refuse(name, 'a list of bytes', value);
  if (value.length < min || value.length > max) {
    const size = min === max ? min : `${min} to ${max}`;
    throw new CartwrightError('argument', `${name} must have ${size} bytes, not ${value.length}`);
  }
  if (Array.isArray(value)) {
    for (const [index, byte] of value.entries()) checkInteger(byte, `${name}[${index}]`, 0, 255);
  }
  return value;
}

/** The nine numbers that the game reads, from a list of nine or of the ten that it sends. */
export function checkLinkList(value: unknown, name: string): Bytes {
  return checkBytes(value, name, LIST_LENGTH, SENT_LIST_LENGTH).slice(0, LIST_LENGTH);
}
