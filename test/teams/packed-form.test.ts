import { Sets } from '@pkmn/sets';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { written } from '../../js/teams/export-form.ts';
import { readTeam } from '../../js/teams/read.ts';

const name = fc.constantFrom('Mew', 'Great Tusk', 'Porygon2', 'Zygarde-10%', 'U-turn', 'TR07', 'heavydutyboots');
const stat = fc.integer({ min: 1, max: 30 });
const spread = fc.record(
  { hp: stat, atk: stat, def: stat, spa: stat, spd: stat, spe: stat },
  { requiredKeys: ['def'] },
);
const anySet = fc.record(
  {
    species: name,
    moves: fc.array(name, { minLength: 1, maxLength: 4 }),
    name: fc.constantFrom('Big Al', 'x'),
    item: name,
    ability: fc.oneof(name, fc.constantFrom('0', '1', 'H', 'S')),
    nature: fc.constant('Jolly'),
    gender: fc.constantFrom('M', 'F', 'N'),
    evs: spread,
    ivs: spread,
    shiny: fc.boolean(),
    level: fc.integer({ min: 1, max: 100 }),
    happiness: fc.nat(255),
    hpType: fc.constant('Ice'),
    pokeball: name,
    gigantamax: fc.boolean(),
    dynamaxLevel: fc.nat(10),
    teraType: fc.constant('Fairy'),
  },
  { requiredKeys: ['species', 'moves'] },
);

it('reads a packed set as @pkmn/sets does, but for what was not written', () => {
  const agrees = fc.property(anySet, (set) => {
    const packed = Sets.packSet(set as never);
    const theirs = Sets.unpackSet(packed)!;
    const given = { name: set.name, evs: set.evs && theirs.evs, ivs: set.ivs && theirs.ivs };
    expect(readTeam(packed)[0].fields).toEqual(written({ ...theirs, ...given }));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
