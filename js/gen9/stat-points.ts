// Pokémon Champions has no IVs, and a set's `evs` are stat points: each adds one to a stat at level 50.
import { badInput } from '../core/errors.ts';
import type { PokemonSet } from './sets.ts';
import { STATS } from './vocabulary.ts';

const MOST_POINTS = 32;
const PERFECT_IV = 31;

/** What IV + EV / 4 would have to be. The first point is worth 4 EVs, and each later one 8. */
export function bonusOfPoints(points: number): number {
  return PERFECT_IV + Math.max(2 * points - 1, 0);
}

export function checkStatPoints({ species, evs }: PokemonSet, player: string): void {
  const stat = STATS.find((name) => evs[name] > MOST_POINTS);
  if (!stat) return;
  badInput(
    `${player}: ${species} has ${evs[stat]} in ${stat}, but in Champions a set's EVs are stat points, at most ${MOST_POINTS} in each stat`,
  );
}
