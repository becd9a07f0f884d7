import type { Tally } from '../battle/tally.ts';
import type { Basis } from './terms.ts';

const SHOWDOWN_TURNS = 1000;

/** Pokémon Showdown ends a battle in a tie at turn 1,000, or sooner once it can never end. Another limit is the caller's own. */
export function withShowdownTies(tally: Tally, { format }: Basis, maxTurns: number): Tally {
  return format && maxTurns === SHOWDOWN_TURNS ? { ...tally, tie: tally.tie + tally.unfinished, unfinished: 0 } : tally;
}
