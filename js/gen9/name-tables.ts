import { NameTable, type OtherNames } from '../teams/names.ts';
import { ABILITIES_ALIASES, ITEMS_ALIASES, MOVES_ALIASES, SPECIES_ALIASES } from './aliases.generated.ts';
import { MOVE_NAMES, SPECIES_NAMES } from './data/names.generated.ts';

/** How people write a forme, before its species or after: Alolan Ninetales, Ninetales-A. */
const FORME_WORDS = {
  alola: ['alolan', 'alola', 'a'],
  galar: ['galarian', 'galar', 'g'],
  hisui: ['hisuian', 'hisui', 'h'],
  paldea: ['paldean', 'paldea', 'p'],
  mega: ['mega', 'm'],
  primal: ['primal', 'p'],
};

function formeSpellings(id: string, unalias: (id: string) => string): string[] {
  return Object.entries(FORME_WORDS).flatMap(([forme, words]) =>
    words.flatMap((word) => {
      const stems = [id.startsWith(word) && id.slice(word.length), id.endsWith(word) && id.slice(0, -word.length)];
      return stems.flatMap((stem) => (stem ? unalias(unalias(stem) + forme) : []));
    }),
  );
}

const KINDS = {
  species: ['a Gen 9 species', { aliases: SPECIES_ALIASES, respell: formeSpellings }],
  moves: ['a Gen 9 move', { aliases: MOVES_ALIASES }],
  // The id of having none is ''.
  abilities: ['a Gen 9 ability', { aliases: `${ABILITIES_ALIASES}| noability none` }],
  items: ['a Gen 9 item', { aliases: `${ITEMS_ALIASES}| noitem none` }],
} satisfies Record<string, [string, OtherNames]>;

export function nameTable(kind: keyof typeof KINDS, names: readonly string[]): NameTable {
  return new NameTable(KINDS[kind][0], names, KINDS[kind][1]);
}

/** For looking a name up with no engine loaded. */
export const BUILT_IN = { species: nameTable('species', SPECIES_NAMES), moves: nameTable('moves', MOVE_NAMES) };
