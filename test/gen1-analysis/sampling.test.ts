import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as baselines from '../../bench/odds/sampling.ts';
import { A_LIST, chancesOf, expectConverges, gen1, team } from './support.ts';

const BODY_SLAM = { attacker: 'Tauros', defender: 'Chansey', move: 'Body Slam' };
const OWN_DRAWS = ['critical hit', 'damage roll', 'accuracy', 'hit count', 'thrash turns', 'psywave'];
const arraysOf = (length) => ({
  damage: new Uint16Array(length),
  draws: new Uint16Array(length),
  flags: new Uint8Array(length),
});
const countsOf = (histogram) => new Map([...histogram.entries()].filter(([, count]) => count));

const damageChances = ({ outcomes, hitChance }) =>
  chancesOf([...outcomes, { p: 1 - hitChance, damage: 0 }], (hit) => hit.damage);

/** The attack as a battle plays it, in the shape of a sample. */
function played({ attacker, defender, move }, seed, rn) {
  const sets = [attacker, defender].map((set) => (typeof set === 'string' ? { species: set } : set));
  const position = {
    turn: 1,
    rn,
    p1: { team: [{ ...sets[0], moves: [move] }] },
    p2: { team: [{ ...sets[1], moves: ['Splash'] }] },
  };
  const battle = gen1.fromPosition(position, { seed, playOn: true });
  const [before] = battle.side('p2').hp;
  const { lines, draws } = battle.trace('move 1', 'move 1');
  const damage = before - battle.side('p2').hp[0];
  const flags = !damage ? 2 : Number(lines.some((line) => line.startsWith('|-crit|')));
  const isOwn = ({ purpose }) =>
    OWN_DRAWS.includes(
      purpose
        .replace(/-|(?=[A-Z])/g, ' ')
        .toLowerCase()
        .trim(),
    );
  return { damage, draws: draws.filter(isOwn).length, flags };
}

describe('on given lists', () => {
  const weakling = { species: 'Magikarp', level: 2 };

  it.each([
    BODY_SLAM,
    { ...BODY_SLAM, move: 'Slam' },
    { ...BODY_SLAM, move: 'Swift' },
    { ...BODY_SLAM, move: 'Slash' },
    { ...BODY_SLAM, defender: 'Golem', attacker: weakling },
    { attacker: { species: 'Electrode', level: 8 }, move: 'Tackle', defender: 'Kabuto' },
    { attacker: weakling, move: 'Absorb', defender: 'Charizard' },
    { ...BODY_SLAM, defender: 'Haunter' },
    { ...BODY_SLAM, move: 'Fury Swipes' },
    { ...BODY_SLAM, move: 'Thrash' },
    { ...BODY_SLAM, move: 'Psywave' },
    { ...BODY_SLAM, move: 'Horn Drill' },
    { ...BODY_SLAM, move: 'Dream Eater' },
  ])("equals the engine's scalar path for $move (%#)", (query) => {
    const anyList = fc.uint8Array({ minLength: 9, maxLength: 9 });
    const lists = [
      ...fc.sample(anyList, { seed: 1, numRuns: 90 }),
      ...[0, 32, 179, 255].map((byte) => Array(9).fill(byte)),
    ];
    for (const place of [0, 7, 2304 + 1000]) {
      const into = arraysOf(lists.length);
      const { samples, misses, damage } = gen1.sample({ ...query, lists, place, into });
      const expected = lists.map((list) => played(query, list, place));
      expect(lists.map((_, i) => ({ damage: into.damage[i], draws: into.draws[i], flags: into.flags[i] }))).toEqual(
        expected,
      );
      expect([samples, misses, damage[0]]).toEqual([
        94,
        ...Array(2).fill(expected.filter(({ flags }) => flags === 2).length),
      ]);
    }
  });

  it('counts the longest loop that any list has', () => {
    const lists = Array.from({ length: 256 }, (_, byte) => Array(9).fill(byte));
    const longest = Math.max(...lists.map((list) => played(BODY_SLAM, list, 0).draws));
    expect(gen1.sample({ ...BODY_SLAM, lists }).draws.length - 1).toBe(longest);
    expect(longest).toBeGreaterThan(200);
  });
});

describe('from a seed', () => {
  it.each([
    [BODY_SLAM, {}],
    [BODY_SLAM, { place: 0 }],
    [BODY_SLAM, { place: 14 }],
    [BODY_SLAM, { rng: 'no-early-miss', place: 1 }],
    [{ ...BODY_SLAM, move: 'Fury Swipes' }, { place: 0 }],
    [{ ...BODY_SLAM, move: 'Wrap' }, {}],
  ])('converges to the exact chances (%#)', (query, luck) => {
    const exact = gen1.damage({ ...query, ...luck });
    const sampled = gen1.sample({ ...query, ...luck, seed: 1, samples: query === BODY_SLAM ? 8e6 : 5e5 });
    expect(sampled).toMatchObject({ rng: exact.rng, place: exact.place, seed: 1 });
    expectConverges(countsOf(sampled.damage), damageChances(exact));
    expect(sampled.misses / sampled.samples).toBeCloseTo(1 - exact.hitChance, query === BODY_SLAM ? 3.7 : 2.3);
  });

  it('uses a geometric count of numbers under uniform', () => {
    const chances = new Map(
      Array.from({ length: 200 }, (_, rerolls) => [rerolls + 3, (39 / 256) * (217 / 256) ** rerolls]),
    );
    expectConverges(countsOf(gen1.sample({ ...BODY_SLAM, seed: 2, samples: 4e6 }).draws), chances);
  });

  it.each(Object.entries(baselines))("agrees with the benchmark's %s", (name, sampler) => {
    const exact = gen1.damage({ ...BODY_SLAM, place: name.endsWith('Lists') ? 0 : null });
    const attack = { rolls: [...exact.rolls, ...exact.criticalRolls], criticalThreshold: 55, hitThreshold: 255 };
    expectConverges(countsOf(sampler(attack, 5e5).damage), damageChances(exact));
  });

  it('repeats, and fills arrays with what it counts', () => {
    const into = { ...arraysOf(20_001), draws: new Float64Array(20_001) };
    const sampled = gen1.sample({ ...BODY_SLAM, place: 0, seed: 'again', into });
    expect(gen1.sample({ ...BODY_SLAM, place: 0, seed: 'again', samples: 20_001 })).toEqual(sampled);
    expect(gen1.sample({ ...BODY_SLAM, place: 0, seed: 'other', samples: 20_001 }).damage).not.toEqual(sampled.damage);
    for (const name of ['damage', 'draws']) {
      expect(
        chancesOf(
          [...into[name]].map((value) => ({ p: 1, value })),
          ({ value }) => value,
        ),
      ).toEqual(countsOf(sampled[name]));
    }
    expect(into.flags.filter((flags) => flags === 1).length).toBe(sampled.criticalHits);
  });

  it('leaves a battle in progress as it was', () => {
    const [battle, twin] = [0, 1].map(() =>
      gen1.battle(team(['Tauros', 'Stomp']), team(['Chansey', 'Pound']), { seed: A_LIST }),
    );
    for (let turn = 0; turn < 2; turn++) {
      battle.step('move 1', 'move 1');
      gen1.sample({ ...BODY_SLAM, move: 'Wrap', samples: 10 });
      gen1.damage({ ...BODY_SLAM, rng: 'no-early-miss', place: turn });
    }
    for (let turn = 0; turn < 2; turn++) twin.step('move 1', 'move 1');
    expect(battle.save()).toEqual(twin.save());
  });
});

it('refuses what would lose samples', () => {
  expect(() => gen1.sample({ ...BODY_SLAM, into: { damage: new Uint8Array(9) } })).toThrow(
    'into.damage must be a Uint16Array',
  );
  expect(() => gen1.sample({ ...BODY_SLAM, samples: 10, into: arraysOf(9) })).toThrow('hold 9 samples, not 10');
  expect(() => gen1.sample({ ...BODY_SLAM, lists: new Uint8Array(10) })).toThrow('a multiple of 9');
  expect(() => gen1.sample({ ...BODY_SLAM, lists: [A_LIST], rng: 'uniform' })).toThrow(
    'lists need the cartridge model',
  );
  expect(() => gen1.sample({ ...BODY_SLAM, attacker: { species: 'Abra', level: 1 }, move: 'Psywave' })).toThrow(
    'can hang the game',
  );
});
