import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGen1, SAMPLE_TEAMS as GEN1_TEAMS } from '../../js/gen1/index.ts';
import { createGen9, SAMPLE_TEAMS } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];

it('names moves, targets, switches and line-ups', () => {
  const p1 = 'Garchomp\n- Dragon Claw\n- Earthquake\n\nRotom-Wash\n- Protect\n\nMew\n- Splash\n\nEevee\n- Splash';
  const battle = gen9.battle(p1, 'Snorlax\n- Splash\n\nSlowbro\n- Splash', { format: 'doubles', bring: 3 });
  expect(battle.describe('p1', 'team 214')).toBe('lead Rotom and Garchomp, with Eevee');
  battle.step('team 124', 'team 21');
  expect(battle.describe('p1', 'move 1 2 terastallize, switch 3')).toBe(
    'Garchomp: Dragon Claw at Snorlax (Tera); Rotom: switch to Eevee',
  );
  expect(battle.describe('p1', 'move Dragon Claw -2, move 1')).toBe(
    'Garchomp: Dragon Claw at ally Rotom; Rotom: Protect',
  );
  expect(() => battle.describe('p1', 'move 4, move 1')).toThrow('cannot choose');
});

it.each([
  [gen1, { rng: 'no-early-miss' }],
  [gen9, { seed: 2 }],
])('names a move that is forced (%#)', (engine, options) => {
  const battle = engine.battle('Mew\n- Splash\n- Solar Beam', 'Snorlax\n- Splash', options);
  battle.step('move 2', 'move 1');
  expect(battle.describe('p1', battle.choices('p1')[0])).toBe('Solar Beam');
});

it.each([
  gen1.battle(...GEN1_TEAMS, { rng: 'uniform' }),
  gen9.battle(...SAMPLE_TEAMS.singles),
  gen9.battle(...SAMPLE_TEAMS.doubles, { format: 'doubles' }),
])('tells all the choices of a battle apart, with no number (%#)', (battle) => {
  const property = fc.property(fc.nat(), (seed) => {
    const { start, choices } = battle.playout({ seed, policy: 'random', maxTurns: 20 });
    for (const pair of choices) {
      const words = start.choices('p1').map((choice) => start.describe('p1', choice));
      expect([new Set(words).size, words.filter((text) => /\d|undefined/.test(text))]).toEqual([words.length, []]);
      start.step(...pair);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 6 });
});

it('gives each Gen 1 draw its threshold and outcome', () => {
  const battle = gen1.battle('Tauros\n- Body Slam', 'Starmie\n- Splash', { seed: [200, 2, 251, 7, 10, 100, 1, 1, 1] });
  const draws = battle
    .trace('move 1', 'move 1')
    .draws.map(({ read, threshold, outcome }) => [read, threshold, outcome]);
  expect(draws).toEqual([
    [70, 55, 0],
    [1, undefined, null],
    [253, undefined, 119],
    [7, 255, 1],
    [10, 77, 1],
  ]);
});
