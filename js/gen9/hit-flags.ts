import { CUSTOM_FLAG, HitFlag } from '../../assembly/gen9/hit-flags.ts';
import { keysOf, type KeyOf } from './vocabulary.ts';

/** A built-in flag, or one that custom content names. */
export type HitFlagName = KeyOf<typeof HitFlag> | (string & {});

/** When a move was stopped: 0 before PP is spent, 1 for all targets at once, 2 before the accuracy check and 3 after it. */
export type FailureCategory = 0 | 1 | 2 | 'accuracy' | 3;

export const HIT_FLAGS = keysOf(HitFlag);

const NOT_FAILURES = [HitFlag.Success, HitFlag.Charging, HitFlag.Foreseen, HitFlag.Waiting];

export function categoryOf(flag: number): FailureCategory | null {
  if (NOT_FAILURES.includes(flag)) return null;
  return flag === HitFlag.Missed ? 'accuracy' : (((flag % CUSTOM_FLAG) >> 5) as FailureCategory);
}

/** A flag for people: "type immunity (category 2)". */
export function describeFlag({ flag, category }: { flag: string; category: FailureCategory | null }): string {
  const words = flag.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/\bpp\b/, 'PP');
  if (category === null) return words;
  return `${words} (${category === 'accuracy' ? 'accuracy check' : `category ${category}`})`;
}
