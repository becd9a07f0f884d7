import { BUILT_IN } from '../gen9/name-tables.ts';
import { foldName } from '../teams/names.ts';
import { MOVE_SLOTS } from '../teams/problems.ts';
import { LEARNSETS, LEARNT_MOVES } from './data.generated.ts';

export type Learnset = readonly (readonly [level: number, move: string])[];

let moves: string[] | undefined;

/** That of the latest game that has the species. A forme with none of its own has that of the name before it. */
export function builtInLearnset(species: string): Learnset {
  const parts = (BUILT_IN.species.names[BUILT_IN.species.find(species) ?? 0] ?? '').split('-');
  for (; parts.length; parts.pop()) {
    const row = new RegExp(`\\|${foldName(parts.join(''))} (\\w+)`).exec(LEARNSETS)?.[1];
    if (!row) continue;
    moves ??= LEARNT_MOVES.split('|');
    return row.match(/..../g)!.map((entry) => [parseInt(entry.slice(0, 2), 36), moves![parseInt(entry.slice(2), 36)]]);
  }
  return [];
}

/** The last four that it has learnt, as a trainer's Pokémon has when none are listed. */
export function movesAtLevel(learnset: Learnset, level: number): string[] {
  return lastFour(learnset.flatMap(([from, move]) => (from <= level ? move : [])));
}

/** A move that is learnt again counts from then. */
export function lastFour(moves: readonly string[]): string[] {
  return moves.filter((move, index) => moves.lastIndexOf(move) === index).slice(-MOVE_SLOTS);
}
