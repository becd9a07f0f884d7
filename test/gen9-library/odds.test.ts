import { describe, expect, test } from 'vitest';
import { SAMPLE_TEAMS, type Gen9Battle, type Outcome } from '../../js/gen9/index.ts';
import { gen9, member, stage, teams } from './fixtures.ts';

const TURN = ['move 1', 'move 1'] as const;
const chanceOf = (outcomes: Outcome[], holds: (outcome: Outcome) => unknown) =>
  outcomes.filter(holds).reduce((sum, { p }) => sum + p, 0);

describe('odds', () => {
  test.each([0, 1, 2, 3, 4, 5])('sum to 1, and are what sampling gives, in random battle %i', (seed) => {
    const start = gen9.battle(...teams('randbats', 'singles', `odds ${seed}`), { seed });
    const turn = [start.suggest('p1'), start.suggest('p2')] as const;
    const { outcomes } = gen9.odds(start, [turn]);
    expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 10);
    const seen = new Map<number, number>();
    const battle = start.clone();
    for (let sample = 0; sample < 4000; sample++) {
      battle
        .copyFrom(start)
        .reseed(sample)
        .step(...turn);
      const hp = battle.snapshot().p2.team.find(({ pos }) => pos === 0)?.hp ?? 0;
      seen.set(hp, (seen.get(hp) ?? 0) + 1 / 4000);
    }
    for (const [hp, share] of seen) {
      const exact = chanceOf(outcomes, ({ p2 }) => p2.hp === hp);
      expect(exact).toBeGreaterThan(0);
      expect(Math.abs(exact - share)).toBeLessThan(0.035);
    }
  });

  test('take two multi-hit moves in their stride', () => {
    const battle = stage(
      [{ moves: ['Population Bomb'], species: 'Blissey', level: 20 }],
      [{ moves: ['Icicle Spear'], species: 'Carbink', level: 20 }],
    );
    const { outcomes } = gen9.odds(battle, [TURN]);
    expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 10);
    expect(chanceOf(outcomes, ({ p2 }) => p2.hp === member(battle, 'p2').hp)).toBeCloseTo(0.1, 10);
  });

  test.each([
    ['Bullet Seed', { moves: ['Body Slam'] }],
    ['Metronome', {}],
    ['Tail Slap', { moves: ['Metal Burst'], level: 90, ability: 'Effect Spore' }],
    ['Triple Axel', { moves: ['Swift'], level: 90, ability: 'Berserk', hp: 200 }],
  ])('of %s have the means that sampling gives', (move, foe) => {
    const start = stage([{ moves: [move] }], [foe]);
    const { outcomes } = gen9.odds(start, [TURN]);
    expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 10);
    const samples = Array.from({ length: 4000 }, (_, seed) => {
      const battle = start.clone().reseed(seed);
      battle.step(...TURN);
      return battle.snapshot();
    });
    for (const player of ['p1', 'p2'] as const) {
      const mean = outcomes.reduce((sum, outcome) => sum + outcome.p * outcome[player].hp, 0);
      const variance = outcomes.reduce((sum, outcome) => sum + outcome.p * (outcome[player].hp - mean) ** 2, 0);
      const sampled = samples.reduce((sum, sample) => sum + sample[player].team[0].hp, 0) / samples.length;
      expect(Math.abs(sampled - mean)).toBeLessThan(4 * Math.sqrt(variance / samples.length) + 1e-9);
    }
  });

  test('report a choice that is illegal in some branch, unless the script has another', () => {
    const battle = stage([{ moves: ['Hydro Pump'] }], [{ hp: 1 }, { species: 'Snorlax' }]);
    const { outcomes } = gen9.odds(battle, [TURN, TURN]);
    const stuck = outcomes.find(({ result }) => result === 'illegal')!;
    expect(stuck.p).toBeCloseTo(0.8, 12);
    expect(stuck.illegal).toEqual([{ turn: 2, player: 'p2', choice: 'move 1', legal: ['switch 2'] }]);
    const flexible = gen9.odds(battle, [TURN, ['move 1', 'move 1|switch 2']]).outcomes;
    expect(chanceOf(flexible, ({ p2 }) => p2.name === 'Snorlax')).toBeCloseTo(0.8, 12);
    expect(() => gen9.odds(battle, [['move 4', 'move 1']])).toThrow(/turn 1: p1 cannot choose "move 4"/);
  });

  test('give each successor as a battle, and leave the first alone', () => {
    const battle = stage([{ moves: ['Thunder Wave'] }], [{ species: 'Snorlax' }]);
    const before = battle.save();
    const { outcomes } = gen9.odds(battle, [TURN], { states: true, seed: 1 });
    expect(outcomes.map((outcome) => member(outcome.battle!, 'p2').status)).toEqual(
      outcomes.map(({ p2 }) => p2.status),
    );
    expect(outcomes.map((outcome) => outcome.battle!.turn)).toEqual([1, 1, 1]);
    expect(battle.save()).toEqual(before);
  });

  test('refuse a turn past the limit, which holding the damage roll brings within it', () => {
    const bulky = { species: 'Blissey', moves: ['Surf'] };
    const battle = stage(
      [bulky, { ...bulky, level: 99 }],
      [
        { ...bulky, level: 98 },
        { ...bulky, level: 97 },
      ],
      { format: 'doubles' },
    );
    const turn = ['move 1, move 1', 'move 1, move 1'] as const;
    expect(() => gen9.odds(battle, [turn])).toThrow(/limit for a list; chances\(\) gives/);
    expect(chanceOf(gen9.odds(battle, [turn], { rolls: { dmg: 32768 } }).outcomes, ({ p2b }) => p2b)).toBeCloseTo(
      1,
      10,
    );
  });

  test('do not forget the damage that a move forced by Encore pays back', () => {
    const battle = stage(
      [
        { moves: ['Encore'], level: 100 },
        { moves: ['Seismic Toss'], level: 90 },
      ],
      [
        { moves: ['Splash', 'Metal Burst'], level: 80, lastMove: 'Metal Burst' },
        { moves: ['Tackle'], level: 85 },
      ],
      { format: 'doubles' },
    );
    const { outcomes } = gen9.odds(battle, [['move 1 1, move 1 1', 'move 1, move 1 1']]);
    expect(chanceOf(outcomes, ({ p1b }) => p1b!.hp === member(battle, 'p1', 1).hp - 135)).toBeCloseTo(1, 12);
  });

  test('add up to 1 over a long script', () => {
    const battle = stage(
      [{ moves: ['Fury Attack', 'Fury Swipes', 'Double Hit'], level: 5 }],
      [{ species: 'Blissey', moves: ['Splash', 'Celebrate'], item: 'Leftovers' }],
    );
    const turn = ['move 1|move 2|move 3', 'move 1|move 2'] as const;
    expect(chanceOf(gen9.odds(battle, Array(70).fill(turn)).outcomes, () => true)).toBeCloseTo(1, 10);
  });

  test('from the very start branch on a tie between the leads', () => {
    const lead = (ability: string) => [{ species: 'Mew', ability, moves: ['Splash'] }];
    const { outcomes } = gen9.odds(gen9.battle(lead('Drought'), lead('Sand Stream')), [TURN]);
    expect(chanceOf(outcomes, ({ p1 }) => p1.hp < 341)).toBeCloseTo(0.5, 12);
  });

  test('are only for a battle of the same engine', () => {
    expect(() => gen9.odds(SAMPLE_TEAMS as never, [TURN])).toThrow(/a battle of this engine/);
  });
});

describe('chances', () => {
  const surfer = (level: number) => ({ species: 'Blissey', moves: ['Surf'], level });

  test('are sums over the list of outcomes', () => {
    const battle = stage([{ moves: ['Scald'], hp: 90 }], [{ moves: ['Fire Blast'], hp: 60, level: 99 }]);
    const { outcomes } = gen9.odds(battle, [TURN, TURN]);
    const { endings, p1, p2, p1b, of } = gen9.chances(battle, [TURN, TURN]);
    expect(p1b).toBeUndefined();
    for (const cases of [outcomes, endings, p1, p2]) {
      expect(cases.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 12);
      expect(cases).toEqual(cases.toSorted((a, b) => b.p - a.p));
    }
    for (const { p, result } of endings)
      expect(p).toBeCloseTo(
        chanceOf(outcomes, (one) => one.result === result),
        12,
      );
    for (const { p, hp, status } of p2)
      expect(p).toBeCloseTo(
        chanceOf(outcomes, (one) => one.p2.hp === hp && one.p2.status === status),
        12,
      );
    const both = chanceOf(outcomes, (one) => one.result === 'p1' && one.p1.hp < 20);
    expect(both).toBeGreaterThan(0);
    expect(of({ result: 'p1', p1: ({ hp }) => hp < 20 })).toBeCloseTo(both, 12);
  });

  test('answer a turn with too many outcomes to list, as sampling does', () => {
    const start = stage([surfer(100), surfer(99)], [surfer(98), surfer(97)], { format: 'doubles' });
    const turn = ['move 1, move 1', 'move 1, move 1'] as const;
    const { p1, p2b, of } = gen9.chances(start, [turn]);
    const exact = of({ p1: ({ hp }) => hp < p1[0].hp, p2b: ({ hp }) => hp >= p2b![0].hp });
    const sampled = Array.from({ length: 2000 }, (_, seed) => {
      const battle = start.clone().reseed(seed);
      battle.step(...turn);
      return member(battle, 'p1').hp < p1[0].hp && member(battle, 'p2', 1).hp >= p2b![0].hp;
    }).filter(Boolean).length;
    expect(exact).toBeGreaterThan(0.1);
    expect(Math.abs(sampled / 2000 - exact)).toBeLessThan(0.04);
  });

  test.each([
    [{ p1b: () => true }, /p1b/],
    [{ p1: 0 }, /p1 must be a function/],
    [{ result: 'p3' }, /result must be/],
  ])('refuse the query %o', (query, message) => {
    expect(() => gen9.chances(stage([{}], [{}]), [TURN]).of(query as never)).toThrow(message);
  });
});

describe('the real generator', () => {
  const SAMPLES = 8000;
  const hurt = (battle: Gen9Battle) => member(battle, 'p2').hp < 341;
  const cases: [string, number, Parameters<typeof stage>, (battle: Gen9Battle, lines: string) => unknown][] = [
    ['a 70% move hits', 0.7, [[{ moves: ['Focus Blast'] }], [{}]], hurt],
    ['a hit is critical', 1 / 24, [[{ moves: ['Tackle'] }], [{}]], (_, lines) => lines.includes('-crit')],
    ['a high-ratio hit is critical', 1 / 8, [[{ moves: ['Slash'] }], [{}]], (_, lines) => lines.includes('-crit')],
    ['Scald burns', 0.3, [[{ moves: ['Scald'] }], [{}]], (battle) => member(battle, 'p2').status],
    ['paralysis stops a move', 0.75, [[{ moves: ['Tackle'], status: 'par' }], [{}]], hurt],
    ['a frozen Pokémon thaws', 0.2, [[{ moves: ['Tackle'], status: 'frz' }], [{}]], hurt],
    [
      'confusion lets a move through',
      0.67,
      [[{ moves: ['Tackle'], volatiles: { confusion: { turns: 3 } } }], [{}]],
      hurt,
    ],
    [
      'paralysis and confusion are independent',
      0.67 * 0.75,
      [[{ moves: ['Tackle'], status: 'par', volatiles: { confusion: { turns: 3 } } }], [{}]],
      hurt,
    ],
    [
      "Fire Fang's two effects are independent",
      0.95 * 0.01,
      [[{ moves: ['Fire Fang'] }], [{ level: 90 }]],
      (_, lines) => /brn.*flinch/.test(lines),
    ],
    [
      'two to five hits are five',
      0.15,
      [[{ moves: ['Bullet Seed'] }], [{}]],
      (_, lines) => /-hitcount\|[^|]*\|5/.test(lines),
    ],
    [
      'a second Protect fails',
      2 / 3,
      [[{ moves: ['Tackle'] }], [{ moves: ['Protect'], volatiles: { stall: { turns: 1, count: 1 } } }]],
      hurt,
    ],
    [
      'p1 wins a speed tie',
      0.5,
      [[{ moves: ['Tackle'], hp: 1 }], [{ moves: ['Tackle'], hp: 1 }]],
      (battle) => battle.result === 'p1',
    ],
  ];

  test.each(cases)('gives the odds that %s', (_, expected, setup, holds) => {
    const start = stage(...setup);
    const battle = start.clone();
    let count = 0;
    for (let seed = 0; seed < SAMPLES; seed++) {
      const { lines } = battle
        .copyFrom(start)
        .reseed(seed)
        .trace(...TURN);
      if (holds(battle, lines.join())) count++;
    }
    const deviation = Math.sqrt((expected * (1 - expected)) / SAMPLES);
    expect(Math.abs(count / SAMPLES - expected)).toBeLessThan(4 * deviation);
  });

  test('orders four tied Pokémon in all 24 ways alike', () => {
    const start = stage([{}, {}], [{}, {}], { format: 'doubles' });
    const orders = new Map<string, number>();
    for (let seed = 0; seed < 12_000; seed++) {
      const { flags } = start.clone().reseed(seed).trace('move 1, move 1', 'move 1, move 1');
      const order = flags.map(({ pokemon }) => pokemon.player + pokemon.position).join();
      orders.set(order, (orders.get(order) ?? 0) + 1);
    }
    expect(orders.size).toBe(24);
    for (const count of orders.values()) expect(Math.abs(count - 500)).toBeLessThan(90);
  });

  test('draws a tie between the leads afresh for each playout', () => {
    const lead = (ability: string) => [{ species: 'Mew', ability, moves: ['Splash'] }];
    const start = gen9.battle(lead('Drought'), lead('Drizzle'), { seed: 1 });
    const weathers = Array.from(
      { length: 20 },
      (_, first) => start.playout({ seed: 1, first, maxTurns: 1 }).start.snapshot().weather,
    );
    expect(new Set(weathers)).toEqual(new Set(['sunnyday', 'raindance']));
  });
});
