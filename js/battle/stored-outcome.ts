// Compares what a record says came of its inputs with what came of them now.
import { quote } from '../core/errors.ts';

type Fields = Record<string, unknown>;

/** What a step shows. Its `why` and its `log` are words, which may be any. */
const SHOWN = ['state', 'p1', 'p2', 'rn'];

export function hasStoredOutcome({ result, steps }: Fields): boolean {
  return result !== undefined || (Array.isArray(steps) && steps.some((step) => SHOWN.some((key) => step?.[key])));
}

/** The first stored outcome that `replayed` contradicts, in words. What a record leaves out contradicts nothing. */
export function outcomeDifference(stored: Fields, replayed: Fields): string | undefined {
  const [before, now] = [stored, replayed].map(({ start, steps }) => [start, ...(steps as unknown[])] as Fields[]);
  const ending = differenceAt('result', stored.result ?? undefined, replayed.result);
  for (const [index, step] of now.entries()) {
    for (const key of SHOWN) {
      const found = step && differenceAt(key, before[index]?.[key], step[key]);
      if (found) return `${index ? `after step ${index}` : 'at the start'}, ${found}${ending ? `; and ${ending}` : ''}`;
    }
  }
  return ending;
}

function differenceAt(path: string, stored: unknown, now: unknown): string | undefined {
  if (stored === undefined || stored === now) return undefined;
  if (!isCompound(stored) || !isCompound(now)) return `${path} is stored as ${quote(stored)}, and is now ${quote(now)}`;
  if (Array.isArray(stored) && stored.length !== now.length) {
    return `${path} is stored as ${JSON.stringify(stored)}, and is now ${JSON.stringify(now)}`;
  }
  for (const key in stored) {
    const found = differenceAt(Array.isArray(stored) ? `${path}[${key}]` : `${path}.${key}`, stored[key], now[key]);
    if (found) return found;
  }
  return undefined;
}

function isCompound(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
