// The odds of a script are a sum of terms, in each of which the places are independent. A few hundred terms can stand for
// millions of outcomes.
import type { BattleResult, IllegalChoice } from '../../battle/types.ts';
import type { Gen9Battle } from '../battle.ts';
import type { StatusId } from '../vocabulary.ts';

/** Outcomes share these, so they are frozen. */
export interface ActiveOutcome {
  readonly hp: number;
  readonly status: StatusId;
  /** Only if another Pokémon stands there now. */
  readonly name?: string;
}

export interface Ending {
  /** Null if the battle goes on; `illegal` if the script could not. */
  result: BattleResult | 'illegal' | null;
  illegal?: IllegalChoice[];
}

/** Each side's first active Pokémon and, in doubles, its second. */
export interface ByPlace<T> {
  p1: T;
  p2: T;
  p1b?: T;
  p2b?: T;
}

export interface Outcome extends Ending, ByPlace<ActiveOutcome> {
  p: number;
  battle?: Gen9Battle;
}

/** In the order of a term's factors, of which singles has the first two. */
export const PLACES = ['p1', 'p2', 'p1b', 'p2b'] as const;

/** How one place can stand: indices into `Terms.actives`, and the chance of each. */
export interface Factor {
  actives: number[];
  shares: number[];
}

export interface Term {
  p: number;
  factors: Factor[];
}

/** Equal endings, factors and actives are one object. */
export interface Terms {
  byEnding: Map<Ending, Term[]>;
  actives: ActiveOutcome[];
}

export function outcomeOf(p: number, { result, illegal }: Ending, at: readonly ActiveOutcome[]): Outcome {
  const outcome: Outcome =
    at.length > 2 ? { p, result, p1: at[0], p1b: at[2], p2: at[1], p2b: at[3] } : { p, result, p1: at[0], p2: at[1] };
  if (illegal) outcome.illegal = illegal;
  return outcome;
}

/** What a map holds for a key, which is made the first time. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
