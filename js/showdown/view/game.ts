// What views need to know of a generation, with one engine of each for all of them.
import type { Engine } from '../../battle/engine.ts';
import type { NameTable } from '../../teams/names.ts';
import type { LooseSet } from './clues.ts';

/** Gen 1's Special is both `spa` and `spd`. */
export type Stats = Record<'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe', number>;

export interface Measures {
  stats: Stats;
  /** Of each move. */
  pp: readonly number[];
  /** Not in Gen 1. */
  hectograms?: number;
}

export interface Game {
  readonly gen: 1 | 9;
  readonly engine: Engine;
  readonly species: NameTable;
  readonly moves: NameTable;
  /** The same for all the formes of a species. */
  familyOf(species: string): number;
  /** What a log calls it. */
  looksOf(species: string): string;
  typesOf(species: string): string[];
  /** As ids. */
  abilitiesOf(species: string): string[];
  /** Of a set, or of another forme of it. `options` are the battle's. */
  measure(set: LooseSet, options: object, forme?: string): Measures;
  /** Whether a set can have it. */
  isOwnMove(move: string): boolean;
  /** For a Z-move as a log names it, the id of its crystal, and the move that it comes from if only one fits. */
  crystalFor(move: string, species: string): { item: string; move?: string } | undefined;
  /** Whose Pressure takes a PP of a move. */
  pressureOf(move: string): 'none' | 'target' | 'all';
  /** '' for a move that deals no damage. */
  attackType(move: string): string;
  makesContact(move: string): boolean;
}

const games: Partial<Record<1 | 9, Promise<Game>>> = {};

export function loadGame(gen: 1 | 9): Promise<Game> {
  const load = async (): Promise<Game> =>
    (await (gen === 1 ? import('./gen1-game.ts') : import('./gen9-game.ts'))).load();
  return (games[gen] ??= load().catch((error: unknown) => {
    delete games[gen];
    throw error;
  }));
}
