import { brand } from './brand.ts';

export type ErrorCode =
  /** An argument or option of the wrong type or out of range. */
  | 'argument'
  /** A team, record, position, ROM or other file that cannot be read. */
  | 'input'
  /** A choice that the rules do not allow now. */
  | 'choice'
  /** A job past a stated limit. */
  | 'limit'
  /** Something real that Cartwright does not implement. */
  | 'unsupported'
  /** A WebAssembly module, or a service, that could not be reached. */
  | 'load';

/** Every refusal. The call that threw it has changed nothing. */
export class CartwrightError extends Error {
  static {
    brand(this, 'CartwrightError');
  }

  override readonly name = 'CartwrightError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Runs `work`, and puts `place` in front of the message of any refusal. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CartwrightError)) throw error;
    throw new CartwrightError(error.code, `${place}: ${error.message}`, { cause: error });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new CartwrightError('input', `not valid JSON: ${messageOf(cause).replace(/[\s\p{Cc}]+/gu, ' ')}`, { cause });
  }
}

/** Refuses a file or other input. */
export function badInput(message: string): never {
  throw new CartwrightError('input', message);
}

const LONGEST_QUOTE = 60;

/** A user's value as a message shows it: quoted, escaped and cut short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return value === undefined ? 'nothing' : String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
