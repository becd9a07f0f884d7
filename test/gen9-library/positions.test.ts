import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CartwrightError } from '../../js/gen9/index.ts';
import { gen9, member, playRandomly, stage, teams } from './fixtures.ts';

const viaJson = (value: unknown) => JSON.parse(JSON.stringify(value));

test.each(['singles', 'doubles'] as const)(
  'any position of %s is read back as it was, and plays on alike',
  (format) => {
    for (let seed = 0; seed < 8; seed++) {
      for (const battle of playRandomly(
        gen9.battle(...teams('wild', format, `position ${seed}`), { format, seed }),
        30,
      )) {
        const position = viaJson(battle.position());
        const [kept, read] = [battle.clone().reseed(1), gen9.fromPosition(position, { seed: 1 })];
        expect(JSON.stringify(read.position())).toBe(JSON.stringify(position));
        for (let step = 0; step < 3 && !kept.result; step++) {
          const choices = [kept.suggest('p1', 'random'), kept.suggest('p2', 'random')] as const;
          expect(read.trace(...choices).lines.join()).toBe(kept.trace(...choices).lines.join());
        }
      }
    }
  },
);

test('a position that is written by hand takes the usual value for all that it leaves out', () => {
  const battle = stage(
    [{ species: 'Ogerpon-Wellspring', terastallized: true }, { species: 'Snorlax' }],
    [{ hp: 50, status: 'brn', boosts: { spe: -2 }, volatiles: { substitute: { hp: 20 } } }],
    { weather: 'sandstorm', field: { trickroom: 2 } },
  );
  expect(member(battle, 'p1')).toMatchObject({ species: 'ogerponwellspringtera', tera: 'Water' });
  expect(member(battle, 'p2')).toMatchObject({ hp: 50, status: 'brn', boosts: { spe: -2 } });
  expect(battle.position()).toMatchObject({ turn: 1, weatherTurns: 5, field: { trickroom: 2 } });
});

test('hazards meet a replacement', () => {
  const position = viaJson(stage([{ hp: 0 }, { species: 'Charizard' }], [{}]).position());
  position.p1.conditions = { stealthrock: 1 };
  const battle = gen9.fromPosition(position);
  battle.step('switch 2', '');
  expect(member(battle, 'p1', 1).hp).toBe(149);
});

test('Protosynthesis that a written position has not yet woken wakes in the sun', () => {
  const battle = stage([{ species: 'Great Tusk', ability: 'Protosynthesis' }], [{}], { weather: 'sunnyday' });
  expect(battle.position().p1.team[0].volatiles).toHaveProperty('protosynthesis');
});

test.each([
  [{ hp: 342 }, 'p1.team[0].hp must be a whole number from 0 to 341'],
  [{ pp: [65] }, 'p1.team[0].pp[0] must be'],
  [{ boost: {} }, 'the nearest is "boosts"'],
  [{ volatiles: { encore: true } }, 'volatiles.encore needs move'],
  [{ volatiles: { attract: { source: 'p2:5' } } }, 'such as "p1:2"'],
])('%j is refused by its path', (given, message) => {
  expect(() => stage([given as never], [{}])).toThrow(message);
});

test('a damaged position is refused, or plays to an end without a trap', () => {
  const positions = [1, 2, 3].flatMap((seed) =>
    Array.from(
      playRandomly(gen9.battle(...teams('wild', 'doubles', `damaged ${seed}`), { format: 'doubles', seed }), 25),
      (battle) => battle.position(),
    ),
  );
  const leaves = (value, path: string[] = []): string[][] =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) =>
          /^[ie]vs$/.test(key) ? [] : [[...path, key], ...leaves(value[key], [...path, key])],
        )
      : [];
  const values = fc.constantFrom(
    0,
    1,
    2,
    255,
    -1,
    1e9,
    '',
    'p1:1',
    'p2:6',
    'p2b',
    'Fly',
    'ffffffffffffffff',
    true,
    null,
    [],
    {},
    undefined,
  );
  fc.assert(
    fc.property(fc.nat(), fc.nat(), values, (which, where, value) => {
      const position = viaJson(positions[which % positions.length]);
      const paths = leaves(position);
      const path = paths[where % paths.length];
      path.slice(0, -1).reduce((parent, key) => parent[key], position)[path.at(-1)!] = value;
      try {
        gen9.fromPosition(position).playouts({ battles: 2, seed: 1, policy: 'random', maxTurns: 20 });
      } catch (error) {
        if (!(error instanceof CartwrightError)) throw error;
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
