import { Dex } from '@pkmn/dex';
import { describe, expect, it } from 'vitest';
import { MOVE_NAMES, SAMPLE_TEAMS, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { gen1 } from './support.ts';

const one = (paste) => gen1.parseTeam(paste, { file: 'mine.txt' })[0];

describe('a set', () => {
  it('has the maximum of everything that it leaves out', () => {
    expect(one('Tauros\nAbility: No Ability\n- Body Slam\n- Growl')).toEqual({
      species: 'Tauros',
      level: 100,
      dvs: { atk: 15, def: 15, spe: 15, spc: 15 },
      statExp: { hp: 65535, atk: 65535, def: 65535, spe: 65535, spc: 65535 },
      stats: { hp: 353, atk: 298, def: 288, spe: 318, spc: 238 },
      moves: ['Body Slam', 'Growl'],
      pp: [24, 61],
    });
  });

  it('turns IVs into DVs and EVs into stat experience', () => {
    const { dvs, stats } = one('Chansey\nEVs: 252 HP / 100 Def / 252 SpA / 252 SpD\nIVs: 14 HP / 0 Atk\n- Pound');
    expect(dvs).toEqual({ atk: 0, def: 15, spe: 15, spc: 15 });
    expect(stats).toEqual({ hp: 687, atk: 15, def: 70, spe: 135, spc: 308 });
  });

  it('takes Special from either of Showdown’s two stats', () => {
    for (const stat of ['SpA', 'SpD', 'Spc']) expect(one(`Mew\nIVs: 2 ${stat}\n- Pound`).dvs.spc).toBe(1);
  });

  it.each([
    ['Nidoran♂', 'Nidoran-M', 'Hi Jump Kick', 'High Jump Kick'],
    ['NIDORAN♀', 'Nidoran-F', 'VICEGRIP', 'Vise Grip'],
    ["Farfetch'd", 'Farfetch’d', 'Vice Grip', 'Vise Grip'],
    ['MR.MIME', 'Mr. Mime', 'SELFDESTRUCT', 'Self-Destruct'],
    ['mew', 'Mew', 'Sand-Attack', 'Sand Attack'],
  ])('reads %s as %s and %s as %s', (written, species, move, name) => {
    expect(one(`${written}\n- ${move}`)).toMatchObject({ species, moves: [name] });
  });

  it('can be read again as it is, with its stats worked out afresh', () => {
    const team = gen1.parseTeam(SAMPLE_TEAMS[0]);
    expect(gen1.parseTeam(team)).toEqual(team);
    expect(gen1.parseTeam([{ ...team[0], level: 50 }])[0].stats.hp).toBe(166);
  });

  it.each([
    ['Taurus\n- Tackle', 'mine.txt:1: "Taurus" is not a Gen 1 species; the nearest is "Tauros"'],
    ['Mew\nLevel: 101\n- Pound', 'mine.txt:2: the level must be a whole number from 1 to 100, not 101'],
    ['Mew\nLevel: 0\n- Pound', 'mine.txt:2: the level must be a whole number from 1 to 100, not 0'],
    ['Mew\nEVs: 256 HP\n- Pound', 'mine.txt:2: EVs.hp must be a whole number from 0 to 255, not 256'],
    ['Mew\nIVs: 2 SpA / 20 SpD\n- Pound', 'mine.txt:2: Gen 1 has one Special stat'],
    ['Mew\nIVs: 0 HP\n- Pound', 'mine.txt:2: in Gen 1 the other IVs decide that of HP, and they make it 30, not 0'],
    ['Mew', 'mine.txt:1: Mew has no moves'],
    [[{ species: 'Mew', moves: ['Pound'], lvl: 5 }], 'has no field "lvl"; the nearest is'],
    [[{ species: 'Mew', moves: ['Pound'], pp: [64] }], 'PP must be a whole number from 0 to 63'],
    [[{ species: 'Mew', moves: ['Pound'], dvs: { atk: 16 } }], 'dvs.atk must be a whole number from 0 to 15'],
  ])('refuses %j', (paste, message) => {
    expect(() => one(paste)).toThrow(message);
  });
});

it('knows all 151 species and 165 moves by Showdown’s names', () => {
  const dex = Dex.forGen(1);
  expect(SPECIES_NAMES.slice(1).map((name) => dex.species.get(name).num)).toEqual(
    Array.from({ length: 151 }, (_, n) => n + 1),
  );
  expect(MOVE_NAMES.slice(1).map((name) => dex.moves.get(name).num)).toEqual(
    Array.from({ length: 165 }, (_, n) => n + 1),
  );
});
