// A step without events runs the build's copies for plain singles and doubles, and one with events runs the general code.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../js/gen9/index.ts';
import { gen9 } from './resolver/scene.ts';
import { makeRng } from './showdown/rolls.ts';
import { randomTeam } from './showdown/teams.ts';

const MOST_STEPS = 150;

test.each(['singles', 'doubles'] as const)('the copies for %s leave the same state as the general code', (format) => {
  const kinds = fc.constantFrom('wild', 'natdex', 'champions');
  const sameAtEveryStep = fc.property(kinds, fc.constantFrom(...PRESETS), fc.nat(), (kind, rules, seed) => {
    const rng = makeRng(`copies ${seed}`);
    const [p1, p2] = [randomTeam(kind, format, rng), randomTeam(kind, format, rng)];
    const game = kind === 'champions' ? kind : undefined;
    const plain = gen9.battle(p1 as never, p2 as never, { format, rules, game, seed });
    const traced = plain.clone();
    for (let steps = 0; steps < MOST_STEPS && !plain.result; steps++) {
      const choices = [plain.suggest('p1', 'random'), plain.suggest('p2', 'random')] as const;
      plain.step(...choices);
      traced.trace(...choices);
      expect(Buffer.compare(Buffer.from(plain.state), Buffer.from(traced.state))).toBe(0);
    }
  });
  fc.assert(sameAtEveryStep, { seed: 1, numRuns: 100 });
});
