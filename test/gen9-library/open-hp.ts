// Exact odds leave HP open unless `states` is asked for, so each way checks the other.
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Choices, Gen9Battle, Outcome } from '../../js/gen9/index.ts';
import { gen9, stage } from './fixtures.ts';

/** What one Pokémon has that is under test. */
export interface Subject {
  moves?: string[];
  ability?: string;
  item?: string;
}

/** At this level a Mew has 49 HP and a hit has few rolls, so that all the states can be listed. */
const LEVEL = 12;
/** The opening move takes about 12 HP or misses, which leaves these near 0, or on both sides of a quarter, a half or all. */
const STARTING_HP = [14, 20, 30, 38, 49];

const scene = fc.record({
  attack: fc.constantFrom('Mega Kick', 'Double Hit', 'Ember', 'Take Down', 'Absorb'),
  atk: fc.constantFrom(0, 0, 6),
  weather: fc.constantFrom(undefined, undefined, 'sandstorm' as const),
  subjectIsLast: fc.boolean(),
});

function byLooks(outcomes: readonly Outcome[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { p, result, illegal, p1, p1b, p2, p2b } of outcomes) {
    const key = JSON.stringify([result, illegal, p1, p1b, p2, p2b]);
    sums.set(key, (sums.get(key) ?? 0) + p);
  }
  return sums;
}

export function expectSameOdds(battle: Gen9Battle, turns: readonly Choices[]): void {
  const rolls = { crit: 65535 };
  const { outcomes } = gen9.odds(battle, turns, { rolls });
  const [open, exact] = [byLooks(outcomes), byLooks(gen9.odds(battle, turns, { rolls, states: true }).outcomes)];
  expect(outcomes).toHaveLength(exact.size);
  expect([...exact].filter(([key, p]) => !(Math.abs(open.get(key)! / p - 1) < 1e-9))).toEqual([]);
}

/** Turns of doubles that open with a spread move from each side. The subject and a foe then meet with their HP open. */
export function checkOpenHp(subject: Subject, numRuns: number): void {
  const property = fc.property(scene, ({ attack, atk, weather, subjectIsLast }) => {
    for (const hp of STARTING_HP) {
      const opener = { level: LEVEL, moves: ['Precipice Blades'] };
      const fighter = (isLast: boolean) => ({
        boosts: { atk },
        level: LEVEL,
        hp,
        moves: [attack],
        ivs: { spe: isLast ? 0 : 15 },
      });
      const battle = stage(
        [{ ...opener, evs: { spe: 252 }, ability: 'Levitate' }, fighter(!subjectIsLast), {}],
        [{ ...opener, ability: 'Levitate' }, { ...fighter(subjectIsLast), ...subject }, {}],
        { format: 'doubles', weather },
      );
      const [p1, p2] = (['p1', 'p2'] as const).map((player) => {
        const choices = battle.choices(player);
        return choices.includes('move 1, move 1 2') ? 'move 1, move 1 2' : choices[0];
      });
      expectSameOdds(battle, [[p1, p2]]);
    }
  });
  fc.assert(property, { seed: 1, numRuns, unbiased: true, endOnFailure: true });
}
