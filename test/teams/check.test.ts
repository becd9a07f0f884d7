import { TeamGenerators } from '@pkmn/randoms';
import { Dex, Teams } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];

function refusal(engine, paste) {
  try {
    return engine.parseTeam(paste, { file: 't' });
  } catch (error) {
    return error.message.split('\n');
  }
}

describe("Showdown's own forms", () => {
  it('give the same sets, whether exported, packed or JSON', () => {
    const generator = TeamGenerators.getTeamGenerator('gen9randombattle', [1, 2, 3, 4]);
    for (let count = 0; count < 10; count++) {
      const paste = Teams.export(generator.getTeam());
      const theirs = Teams.import(paste);
      for (const form of [paste, Teams.pack(theirs)]) expect(gen9.parseTeam(form)).toEqual(gen9.parseTeam(theirs));
    }
  });

  it.each(['species', 'moves', 'items', 'abilities'])('have aliases of %s, which are all taken', (kind) => {
    const table = gen9.core.dex[kind];
    const pairs = [...Dex.loadAliases().keys()].map((alias) => [alias, Dex[kind].get(alias).name]);
    const known = pairs.filter(([alias, name]) => Dex[kind].get(alias).exists && table.names.includes(name));
    expect(known.length).toBeGreaterThan(20);
    expect(known.map(([alias]) => [alias, table.names[table.find(alias)]])).toEqual(known);
  });

  it.each(['Alolan Ninetales', 'Zoroark-H', 'Galarian Slowking', 'Lando-T', 'Palafin-Zero'])('take %s', (name) => {
    expect(gen9.parseTeam(`${name}\n- Protect`)[0].species).toBe(Dex.species.get(name).name);
  });

  it('give an ability by its slot', () => {
    const ability = (slot) => gen9.parseTeam(`Gastrodon|||${slot}|recover|||||||`)[0].ability;
    expect(['', '0', '1', 'H'].map(ability)).toEqual(['Sticky Hold', 'Sticky Hold', 'Storm Drain', 'Sand Force']);
    expect(() => ability('S')).toThrow('Gastrodon has no ability in slot S');
  });
});

describe('in Gen 1', () => {
  const [clean] = gen1.parseTeam('Starmie\n- Psychic');

  it('an ability, an item and a nature are ignored', () => {
    expect(gen1.parseTeam('Starmie @ Leftovers\nAbility: Illuminate\nTimid Nature\n- Psychic')).toEqual([clean]);
  });

  it('a spread with no full stat lists only the exceptions', () => {
    const sparse = ['Starmie\nEVs: 0 Atk\n- Psychic', '[{"species":"Starmie","evs":{"atk":0},"moves":["Psychic"]}]'];
    for (const paste of sparse) expect(gen1.parseTeam(paste)[0].statExp).toEqual({ ...clean.statExp, atk: 0 });
    expect(gen1.parseTeam('Starmie\nEVs: 252 Spe\n- Psychic')[0].statExp).toMatchObject({ hp: 0, spe: 252 ** 2 });
  });

  it('a later name is told from a misspelt one', () => {
    expect(refusal(gen1, 'Lokix\n- Ice Ball\n- Ice Bean')).toEqual([
      't:1: "Lokix" is not a Gen 1 species: it came in a later generation',
      't:2: "Ice Ball" is not a Gen 1 move: it came in a later generation',
      't:3: "Ice Bean" is not a Gen 1 move; the nearest is "Ice Beam"',
    ]);
  });
});

describe('a refusal', () => {
  it('has every bad line', () => {
    const paste =
      'Garchmop @ Lif Orb\nLevle: 5\n- Erthquake\n- Protect\n- Qqqqqqq\n\nMew\nLevel: 0\nJoly Nature\n- Pound';
    expect(refusal(gen9, paste).map((line) => line.split(':')[1])).toEqual(['1', '1', '2', '3', '5', '8', '9']);
  });

  it.each([
    ['Mew\n- Pound\nGrowl\n- Surf', 't:3: "Growl" is a move, and needs a dash: "- Growl"'],
    ['Mew\nLevel: 50\nPound', 't:3: "Pound" is a move, and needs a dash: "- Pound"'],
    ['Mew\nsurf\n- Pound', 't:2: "surf" is a move, and needs a dash: "- Surf"'],
    [`${'Mew\n- Pound\n'.repeat(6)}Growl`, 't:13: "Growl" is a move, and needs a dash: "- Growl"'],
    [
      'Mew\nLevel 50\n- Pound',
      't:2: "Level 50" is neither a move, as in "- Body Slam", nor a line such as "Level: 50"',
    ],
    ['Pikachu\n\nMew\n- Pound', 't:1: Pikachu has no moves'],
  ])('names the one real cause (%#)', (paste, message) => {
    for (const engine of [gen1, gen9]) expect(refusal(engine, paste)).toEqual([message]);
  });
});
