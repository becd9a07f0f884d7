// Refusals that know which input they are about. Both the page and the workers use them.
import { checkInteger } from '../../core/check.ts';
import { messageOf } from '../../core/errors.ts';

export class Problem extends Error {
  /** The key of the input that is at fault, if one is. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }

  static from(error: unknown, field?: string): Problem {
    return error instanceof Problem ? error : new Problem(messageOf(error), field);
  }
}

/** Runs `work`, and lays any refusal at the door of one input. */
export function blame<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw Problem.from(error, field);
  }
}

/** Starts a battle. The engines open a refusal of a team with its player's name, which is also its input's key. */
export function blameTeam<T>(start: () => T): T {
  try {
    return start();
  } catch (error) {
    throw Problem.from(error, /^p[12]\b/.exec(messageOf(error))?.[0]);
  }
}

/** Digits, with or without separators, as a number. Anything else stays text, for a check to refuse by name. */
export function typedNumber(text: string): number | string {
  const plain = text.trim();
  return /^[+-]?(\d+|\d{1,3}([, _]\d{3})+)$/.test(plain) ? Number(plain.replace(/[, _]/g, '')) : text;
}

export function wholeNumber<K extends string>(values: Record<K, string>, key: K, min: number, max?: number): number {
  return blame(key, () => checkInteger(typedNumber(values[key]), 'this', min, max));
}
