import { CartwrightError, quote } from './errors.ts';
import { nearMiss, suggest, toId } from './nearest.ts';

/** Refuses `value`, in the words "`name` must be `wanted`, not `value`". */
export function refuse(name: string, wanted: string, value: unknown): never {
  throw new CartwrightError('argument', `${name} must be ${wanted}, not ${quote(value)}`);
}

export function checkInteger(value: unknown, name: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return refuse(name, `a whole number ${range}`, value);
}

export function checkBoolean(value: unknown, name: string): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

export function checkString(value: unknown, name: string): string {
  return typeof value === 'string' ? value : refuse(name, 'text', value);
}

export function checkOneOf<const T>(value: unknown, name: string, allowed: readonly T[]): T {
  return allowed.includes(value as T) ? (value as T) : refuse(name, `one of ${allowed.map(quote).join(', ')}`, value);
}

export function checkList(value: unknown, name: string, min = 0, max = Infinity): unknown[] {
  if (!Array.isArray(value)) return refuse(name, 'a list', value);
  if (value.length >= min && value.length <= max) return value;
  const size = min === max ? min : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
  throw new CartwrightError('argument', `${name} must have ${size} entries, not ${value.length}`);
}

/** Not null, and not a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** With `keys`, any other key is refused, so that a misspelt option is never silently ignored. */
export function checkObject(value: unknown, name: string, keys?: readonly string[]): Record<string, unknown> {
  if (!isObject(value)) return refuse(name, 'an object', value);
  if (keys) {
    for (const key in value) {
      if (keys.includes(key)) continue;
      throw new CartwrightError('argument', `${name} has no field ${quote(key)}${suggest(key, keys)}`);
    }
  }
  return value;
}

/** For an object that may hold other keys than `known`: refuses a misspelling of one, and the keys that belong `elsewhere`. */
export function refuseStrayKeys(
  value: object,
  name: string,
  known: readonly string[],
  elsewhere: readonly string[],
): void {
  for (const key in value) {
    if (known.includes(key)) continue;
    const meant = nearMiss(key, known);
    if (meant) throw new CartwrightError('argument', `${name} has no field ${quote(key)}; the nearest is "${meant}"`);
    if (elsewhere.some((other) => toId(other) === toId(key)))
      throw new CartwrightError('argument', `${quote(key)} does not belong in ${name}`);
  }
}
