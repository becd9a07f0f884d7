import { Sets, type PokemonSet } from '@pkmn/sets';
import type { RawSet } from '../../teams/raw-set.ts';

/** Pokémon Showdown's packed form. */
export function packSets(sets: readonly object[]): string {
  return sets.map((set) => Sets.packSet(set as PokemonSet)).join(']');
}

export function packTeam(team: readonly RawSet[]): string {
  return packSets(team.map(({ fields }) => fields));
}
