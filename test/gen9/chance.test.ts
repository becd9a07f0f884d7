// What keyed rolls cannot show: how ties fall, and whether the seeded generator has the right odds.
import { describe, expect, test } from 'vitest';
import type { TargetFlag } from '../../js/gen9/log/event-types.ts';
import { gen9, teamOf } from './resolver/scene.ts';

const TRIALS = 2000;
const ONCE = ['move 1', 'move 1'] as const;
const BOTH = ['move 1, move 1', 'move 1, move 1'] as const;

type Choices = readonly [string, string];

/** How often each answer comes up for the last of some turns, on a different seed each time. */
function frequencies(p1: string, p2: string, turns: Choices[], see: (lines: string[], flags: TargetFlag[]) => unknown) {
  const format = turns[0][0].includes(',') ? 'doubles' : 'singles';
  const start = gen9.battle(teamOf(p1) as never, teamOf(p2) as never, { format, seed: 0 });
  const battle = start.clone();
  const shares: Record<string, number> = {};
  for (let seed = 0; seed < TRIALS; seed++) {
    battle.copyFrom(start);
    battle.reseed(seed);
    for (const choices of turns.slice(0, -1)) battle.step(...choices);
    const { lines, flags } = battle.trace(...turns.at(-1)!);
    const answer = String(see(lines, flags));
    shares[answer] = (shares[answer] ?? 0) + 1 / TRIALS;
  }
  return shares;
}

/** Each share must lie within four standard deviations, and there must be no other answer. */
function expectOdds(shares: Record<string, number>, odds: Record<string, number>) {
  expect(Object.keys(shares).toSorted()).toEqual(Object.keys(odds).toSorted());
  for (const [answer, p] of Object.entries(odds)) {
    expect(Math.abs(shares[answer] - p), answer).toBeLessThanOrEqual(4 * Math.sqrt((p * (1 - p)) / TRIALS) + 1e-9);
  }
}

const evenly = (answers: string[]) => Object.fromEntries(answers.map((answer) => [answer, 1 / answers.length]));
const chanceOf = (p: number) => ({ true: p, false: 1 - p });
const shows = (text: string) => (lines: string[]) => lines.some((line) => line.includes(text));
const orderOf = (kind: string) => (lines: string[]) =>
  lines.filter((line) => line.startsWith(`|${kind}|`)).map((line) => line.split('|')[2].slice(0, 3));
const orders = (places: string[]): string[] =>
  places.length < 2
    ? places
    : places.flatMap((place) => orders(places.filter((other) => other !== place)).map((rest) => `${place},${rest}`));

describe('speed ties', () => {
  test('two moves go in either order', () => {
    expectOdds(frequencies('Mew', 'Mew', [ONCE], orderOf('move')), evenly(orders(['p1a', 'p2a'])));
  });

  test('four moves go in any of their 24 orders', () => {
    expectOdds(
      frequencies('Mew & Mew', 'Mew & Mew', [BOTH], orderOf('move')),
      evenly(orders(['p1a', 'p1b', 'p2a', 'p2b'])),
    );
  });

  test('a tie in the middle leaves the others in place, under Trick Room too', () => {
    const teams = ['Regieleki: Trick Room & Mew', 'Mew & Slowbro'] as const;
    const idle: Choices = ['move 2, move 1', 'move 1, move 1'];
    expectOdds(frequencies(...teams, [idle], orderOf('move')), evenly(['p1a,p1b,p2a,p2b', 'p1a,p2a,p1b,p2b']));
    expectOdds(frequencies(...teams, [BOTH, idle], orderOf('move')), evenly(['p2b,p1b,p2a,p1a', 'p2b,p2a,p1b,p1a']));
  });

  test('a tie that a drop in Speed makes in mid-turn is drawn too', () => {
    const shares = frequencies(
      'Regieleki: Bulldoze & Mew @Air Balloon',
      'Mew @Choice Scarf & Corviknight',
      [BOTH],
      orderOf('move'),
    );
    expectOdds(shares, evenly(['p1a,p1b,p2a,p2b', 'p1a,p2a,p1b,p2b']));
  });

  test('priority is never a tie', () => {
    expectOdds(frequencies('Mew', 'Mew: Quick Attack', [ONCE], orderOf('move')), { 'p2a,p1a': 1 });
  });

  test('switches and effects at the end of the turn go in either order', () => {
    const either = evenly(orders(['p1a', 'p2a']));
    expectOdds(frequencies('Mew & Snorlax', 'Mew & Slowbro', [['switch 2', 'switch 2']], orderOf('switch')), either);
    expectOdds(frequencies('Mew @Flame Orb', 'Mew @Toxic Orb', [ONCE], orderOf('-status')), either);
  });

  test('either of two leads may have the last word on the weather', () => {
    const [p1, p2] = [teamOf('Mew [Drought]'), teamOf('Mew [Drizzle]')] as never[];
    const sunny = Array.from(
      { length: 400 },
      (_, seed) => gen9.battle(p1, p2, { seed }).snapshot().weather === 'sunnyday',
    );
    expect(Math.abs(sunny.filter(Boolean).length - 200)).toBeLessThan(40);
  });
});

describe("the seeded generator's odds", () => {
  test.each<[string, number, string, string, Choices[], string]>([
    ['a miss at 70% accuracy', 0.3, 'Mew: Focus Blast', 'Slowbro', [ONCE], '-miss'],
    ['a critical hit', 1 / 24, 'Mew: Tackle', 'Slowbro', [ONCE], '-crit'],
    ['a critical hit at stage 1', 1 / 8, 'Mew: Slash', 'Slowbro', [ONCE], '-crit'],
    ['a critical hit at stage 2', 1 / 2, 'Mew @Scope Lens: Slash', 'Slowbro', [ONCE], '-crit'],
    ['a secondary effect', 0.3, 'Mew: Scald', 'Slowbro', [ONCE], 'brn'],
    ['full paralysis', 1 / 4, 'Mew: Glare', 'Slowbro', [ONCE], '|cant|'],
    ['a hit in confusion', 0.33, 'Mew: Confuse Ray', 'Slowbro', [ONCE], '[from] confusion'],
    ['a second Protect', 1 / 3, 'Mew: Protect', 'Slowbro', [ONCE, ONCE], '-singleturn'],
    ['Static', 0.3, 'Mew: Tackle', 'Slowbro [Static]', [ONCE], '-status'],
    ['Quick Claw', 0.2, 'Mew', 'Slowbro @Quick Claw', [ONCE], 'Quick Claw'],
    ['waking after one lost turn', 1 / 3, 'Mew: Spore', 'Slowbro', [ONCE, ['move 2', 'move 1']], '-curestatus'],
  ])('%s', (_, p, p1, p2, turns, text) => {
    expectOdds(frequencies(p1, p2, turns, shows(text)), chanceOf(p));
  });

  test('two to five hits', () => {
    const hits = frequencies('Mew: Bullet Seed', 'Skarmory', [ONCE], (lines) =>
      lines.find((line) => line.startsWith('|-hitcount'))!.at(-1),
    );
    expectOdds(hits, { 2: 0.35, 3: 0.35, 4: 0.15, 5: 0.15 });
  });

  test('the sixteen damage rolls', () => {
    const left = frequencies('Kyogre [Drizzle] @Choice Specs: Water Spout', 'Blissey [Shell Armor]', [ONCE], (lines) =>
      lines.find((line) => line.startsWith('|-damage')),
    );
    expectOdds(left, evenly(Object.keys(left)));
    expect(Object.keys(left)).toHaveLength(16);
  });

  test('draws that share a keyed roll are independent', () => {
    const both = frequencies(
      'Mew: Fire Fang',
      'Slowbro',
      [ONCE],
      (lines) => shows('brn')(lines) && shows('flinch')(lines),
    );
    expectOdds(both, chanceOf(0.95 * 0.01));
    const stopped = frequencies(
      'Mew: Glare & Mew: Confuse Ray',
      'Slowbro & Snorlax',
      [['move 1 1, move 1 1', 'move 1, move 1']],
      (_, flags) => flags.find(({ pokemon }) => pokemon.name === 'Slowbro').flag,
    );
    expectOdds(stopped, { confused: 0.33, paralyzed: 0.67 * 0.25, success: 0.67 * 0.75 });
  });

  test('each target of a spread move is missed on its own', () => {
    const missed = frequencies(
      'Mew: Blizzard & Slowbro',
      'Snorlax & Snorlax',
      [BOTH],
      (lines) => orderOf('-miss')(lines).length,
    );
    expectOdds(missed, { 0: 0.49, 1: 0.42, 2: 0.09 });
  });
});
