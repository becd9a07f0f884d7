// Names hold brackets, colons, dashes and accents, any of which a paste's grammar might take for its own.
import { Teams } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import { createGen1, MOVE_NAMES, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { BUILT_IN_NAMES } from '../../js/gen9/dex.ts';
import { createGen9 } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const { species, abilities, items } = BUILT_IN_NAMES;
// A set cannot list a Z-move.
const moves = BUILT_IN_NAMES.moves.filter((_, id) => !gen9.core.dex.isZMove(id));

const FORMS = {
  exported: (team) => Teams.export(team),
  'exported in capitals': (team) => Teams.export(team).toUpperCase(),
  packed: (team) => Teams.pack(team),
};

describe.each(Object.entries(FORMS))('%s by Pokémon Showdown', (_, write) => {
  it.each([
    ['Gen 1', 'species', gen1, SPECIES_NAMES],
    ['Gen 1', 'moves', gen1, MOVE_NAMES],
    ['Gen 9', 'species', gen9, species],
    ['Gen 9', 'moves', gen9, moves],
    ['Gen 9', 'ability', gen9, abilities],
    ['Gen 9', 'item', gen9, items],
  ])('every %s name for %s is read back', (_gen, field, engine, names) => {
    const values = names.filter(Boolean).map((name) => (field === 'moves' ? [name] : name));
    const read = (value) => engine.parseTeam(write([{ species: 'Mew', moves: ['Pound'], [field]: value }]))[0][field];
    expect(values.map(read)).toEqual(values);
  });
});
