import { describe, expect, test } from 'vitest';
import { SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { expectAgreement } from './agreement.ts';
import { gen9, stage, teams } from './fixtures.ts';

const first = (query) => gen9.damage(query).targets[0];

describe('damage', () => {
  test('agrees with @smogon/calc, or else with the simulator', () => {
    expectAgreement('quick', 400);
  });

  test('gives the rolls, the odds and the type', () => {
    const damage = gen9.damage({
      attacker: { species: 'Sylveon', ability: 'Pixilate' },
      defender: 'Garchomp',
      move: 'Mega Kick',
    });
    expect(damage).toMatchObject({ move: 'Mega Kick', type: 'Fairy', category: 'physical' });
    expect(damage.targets[0]).toMatchObject({
      flag: 'success',
      accuracy: 0.75,
      criticalChance: 1 / 24,
      effectiveness: 2,
    });
    expect(damage.targets[0].rolls).toEqual(damage.targets[0].rolls.toSorted((a, b) => a - b));
  });

  test.each([
    [{ move: 'Earthquake', defender: 'Corviknight' }, 'typeImmunity', 2],
    [{ move: 'Earthquake', defender: 'Rotom' }, 'airborne', 2],
    [{ move: 'Aqua Jet', terrain: 'psychicterrain' }, 'psychicTerrain', 2],
    [{ move: 'Surf', weather: 'desolateland' }, 'primalWeather', 1],
    [{ move: 'Poltergeist' }, 'conditionNotMet', 1],
    [{ move: 'Recover' }, 'noEffect', 3],
  ])('names the hit flag of %o', (query, flag, category) => {
    const damage = first({ attacker: 'Mew', defender: 'Mew', ...query });
    expect(damage).toMatchObject({ flag, category, hits: [], knockout: [0, 0, 0, 0] });
  });

  test.each(['Sucker Punch', 'Upper Hand', 'Solar Beam', 'Future Sight', 'Focus Punch', 'Fake Out'])(
    'takes %s to land',
    (move) => {
      expect(first({ attacker: 'Mew', defender: 'Mew', move }).rolls[0]).toBeGreaterThan(0);
    },
  );

  test('covers every target of a spread move, the defender first', () => {
    const { targets } = gen9.damage({
      attacker: 'Garchomp',
      attackerAlly: 'Pikachu',
      defender: 'Mew',
      defenderAlly: 'Zapdos',
      move: 'Earthquake',
    });
    expect(targets.map(({ target, flag }) => `${target!.name} ${flag}`)).toEqual([
      'Mew success',
      'Zapdos typeImmunity',
      'Pikachu success',
    ]);
    expect(targets[0].rolls[15]).toBeLessThan(
      first({ attacker: 'Garchomp', defender: 'Mew', move: 'Earthquake' }).rolls[0],
    );
  });

  test('plays entry effects only when asked', () => {
    const query = { attacker: 'Garchomp', defender: 'Gyarados', move: 'Dragon Claw' };
    const lowered = first({ ...query, attacker: { species: 'Garchomp', boosts: { atk: -1 } } });
    expect(first({ ...query, entryEffects: true }).rolls).toEqual(lowered.rolls);
    expect(first(query).rolls[0]).toBeGreaterThan(lowered.rolls[15]);
  });

  test('leaves a battle as it was', () => {
    const battle = gen9.battle(...SAMPLE_TEAMS.doubles, { format: 'doubles', seed: 1 });
    const before = battle.save();
    const { targets } = battle.damage({ user: 'p1b', move: 'Dazzling Gleam' });
    expect(targets.map(({ knockout }) => knockout.length)).toEqual([4, 4]);
    expect(battle.save()).toEqual(before);
  });

  test('names the argument at fault', () => {
    expect(() => first({ attacker: 'Mew', defender: { species: 'Mew', hp: 999 }, move: 'Surf' })).toThrow(
      /^defender\.hp must be/,
    );
    expect(() => first({ attacker: 'Mwe', defender: 'Mew', move: 'Surf' })).toThrow(
      /^attacker: "Mwe" is not a Gen 9 species/,
    );
    expect(() => first({ attacker: 'Mew', defender: 'Mew', move: 'Surf', whether: '' })).toThrow(
      /nearest is "weather"/,
    );
  });
});

describe('knockout chances', () => {
  test('weigh rolls, critical hits and misses', () => {
    const query = { attacker: 'Mew', move: 'Hydro Pump' };
    const { rolls } = first({ ...query, defender: 'Snorlax' });
    const [chance] = first({ ...query, defender: { species: 'Snorlax', hp: rolls[10] } }).knockout;
    const share = rolls.filter((roll) => roll >= rolls[10]).length / 16;
    expect(chance).toBeCloseTo(0.8 * (share * (23 / 24) + 1 / 24), 12);
  });

  test('count a Focus Sash, Disguise and a Sitrus Berry', () => {
    const attacker = { species: 'Mewtwo', boosts: { spa: 6 } };
    expect(
      first({ attacker, defender: { species: 'Pikachu', item: 'Focus Sash' }, move: 'Psystrike' }).knockout,
    ).toEqual([0, 1, 1, 1]);
    expect(first({ attacker, defender: 'Mimikyu', move: 'Psystrike' }).knockout).toEqual([0, 1, 1, 1]);
    const toss = (item) =>
      first({ attacker: 'Mew', defender: { species: 'Mew', item }, move: 'Seismic Toss', uses: 5 }).knockout;
    expect([toss(''), toss('Sitrus Berry')]).toEqual([
      [0, 0, 0, 1, 1],
      [0, 0, 0, 0, 1],
    ]);
  });

  test.each([{ item: 'Red Card' }, { ability: 'Anger Shell' }, { ability: 'Color Change' }])(
    'of ten hits on %j are the exact odds of as many turns',
    (defender) => {
      const start = stage([{ moves: ['Population Bomb'], level: 60 }], [{ ...defender, hp: 120 }]);
      const { outcomes } = gen9.odds(start, Array(2).fill(['move 1', 'move 1']));
      const won = outcomes.reduce((sum, { p, result }) => sum + (result === 'p1' ? p : 0), 0);
      expect(won).toBeGreaterThan(0.05);
      expect(start.damage({ move: 'Population Bomb', uses: 2 }).targets[0].knockout[1]).toBeCloseTo(won, 10);
    },
  );

  test.each(['Bullet Seed', 'Population Bomb', 'Triple Axel', 'Draco Meteor'])(
    'of %s are what the real generator gives',
    (move) => {
      const start = stage([{ moves: [move] }], [{ species: 'Snorlax', hp: 130 }]);
      const [, within] = start.damage({ move, uses: 2 }).targets[0].knockout;
      const { p1 } = start.playouts({
        battles: 20_000,
        seed: 1,
        policy: (battle, player) => battle.choices(player)[0],
        maxTurns: 2,
      });
      expect(within).toBeGreaterThan(0.05);
      expect(Math.abs(p1 / 20_000 - within)).toBeLessThan(0.015);
    },
  );
});

describe('damageTable', () => {
  test.each([{}, { format: 'doubles', weather: 'sunnyday', critical: true }, { entryEffects: true }])(
    'holds what damage gives under %o',
    ({ critical, ...around }) => {
      const [attackers, defenders] = teams('wild', 'singles', JSON.stringify(around));
      const table = gen9.damageTable({ attackers, defenders: defenders.slice(1), critical, ...around });
      for (const [a, attacker] of attackers.entries()) {
        for (const [m, move] of table.moves[a].entries()) {
          for (const [d, defender] of defenders.slice(1).entries()) {
            const { rolls, criticalRolls, flag } = first({ attacker, defender, move, ...around });
            expect(table.get(a, m, d), move).toMatchObject({ flag, rolls: critical ? criticalRolls : rolls });
          }
        }
      }
    },
  );

  test('takes many moves and many defenders', () => {
    const moves = ['Surf', 'Ember', 'Tackle', 'Gust', 'Bite', 'Spark'];
    const defenders = Array.from({ length: 300 }, (_, index) => ({ species: 'Mew', level: 1 + (index % 100) }));
    const table = gen9.damageTable({ attackers: ['Pikachu'], defenders, moves });
    expect(table.get(0, 5, 299).rolls).toEqual(first({ attacker: 'Pikachu', defender: 'Mew', move: 'Spark' }).rolls);
  });

  test('is refused past its limit', () => {
    const many = Array(3000).fill('Mew');
    expect(() => gen9.damageTable({ attackers: many, defenders: many, moves: ['Surf'] })).toThrow(
      /at most 4,000,000 entries/,
    );
  });
});
