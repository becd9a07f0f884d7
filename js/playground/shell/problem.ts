// Refusals that know which input they are about. Both the page and the workers use them.
import { checkInteger } from '../../core/check.ts';
import { CartwrightError, messageOf } from '../../core/errors.ts';

export interface ProblemData {
  message: string;
  /** The key of the input that is at fault, if one is. */
  field?: string;
  /** The line of that input, from 1. */
  line?: number;
  /** What may put it right, other than an edit. */
  remedy?: 'retry' | 'reset';
}

export class Problem extends Error implements ProblemData {
  readonly field: string | undefined;
  readonly line: number | undefined;
  readonly remedy: ProblemData['remedy'];

  constructor(message: string, field?: string, { line, remedy }: Omit<ProblemData, 'message' | 'field'> = {}) {
    super(message);
    this.field = field;
    this.line = line;
    this.remedy = remedy;
  }

  static from(error: unknown, field?: string): Problem {
    if (error instanceof Problem) return error;
    if (isFailedDownload(error)) return failedDownload();
    // The library opens a refusal of a team with its player's name, which is also its input's key, and the line.
    const [, team, line, rest] = /^(?:(p[12])(?=:))?(?:(?::|line )(\d+))?(?:: )?(.*)$/s.exec(messageOf(error))!;
    const message = `${line ? `Line ${line}: ` : ''}${withoutFlags(rest)}`;
    return new Problem(message, team ?? field, { line: line ? Number(line) : undefined });
  }
}

export function failedDownload(): Problem {
  return new Problem('a part of the playground could not be downloaded', undefined, { remedy: 'retry' });
}

function isFailedDownload(error: unknown): boolean {
  if (error instanceof CartwrightError) return error.code === 'load' && error.message.startsWith('cannot fetch');
  return error instanceof TypeError && /import/i.test(error.message);
}

/** Advice that names the command's flags, or a line as `p1:3`, in terms of what the page has. */
function withoutFlags(message: string): string {
  return message
    .replace(/; [^;]*--(?:format|gen|level)\b[^;]*/, '; choose a format')
    .replace(/; [^;]*(?:--\w|`cartwright )[^;]*/g, '')
    .replace(/\bp[12]:(\d+)/g, 'line $1');
}

/** Runs `work`, and lays any refusal at the door of one input. */
export function blame<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw Problem.from(error, field);
  }
}

/** Starts a battle. A refusal that opens with a player's name is about that player's team. */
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
