import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOST_ITERATIONS } from '../../js/search/budget.ts';
import * as gen1 from '../../js/gen1/index.ts';
import * as gen9 from '../../js/gen9/index.ts';

const PLAYERS = ['p1', 'p2'];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.each([
  ['Gen 1', gen1.createGen1, gen1.SAMPLE_TEAMS, {}],
  ['Gen 9 singles', gen9.createGen9, gen9.SAMPLE_TEAMS.singles, { format: 'gen9ou' }],
  ['Gen 9 doubles', gen9.createGen9, gen9.SAMPLE_TEAMS.doubles, { format: 'gen9vgc2025regi' }],
])('%s', async (_, create, teams, options) => {
  const engine = await create();
  const start = (seed = 1) => engine.battle(...teams, { seed, ...options });

  /** Calls `check` with a player at some point of a random battle. */
  function anywhere(check, numRuns = 25) {
    const property = fc.property(fc.nat(), fc.nat(40), fc.constantFrom(...PLAYERS), (seed, steps, player) => {
      let battle = start(seed);
      fc.pre(!battle.result);
      for (let step = 0; step < steps; step++) {
        const next = battle.clone();
        if (next.step(...PLAYERS.map((side) => next.suggest(side, 'random')))) break;
        battle = next;
      }
      check(battle, player, seed);
    });
    fc.assert(property, { seed: 1, numRuns });
  }

  it('gives a mixture of legal choices, and leaves the battle as it was', () => {
    anywhere((battle, player, seed) => {
      const before = battle.save();
      const { choice, value, choices, replies } = battle.search(player, { iterations: seed % 60, seed });
      expect(battle.save()).toEqual(before);
      for (const [side, mixture] of [
        [player, choices],
        [player === 'p1' ? 'p2' : 'p1', replies],
      ]) {
        const legal = battle.choices(side);
        const listed = mixture.map((entry) => entry.choice);
        if (legal[0].startsWith('team')) expect(legal).toEqual(expect.arrayContaining(listed));
        else expect(listed.toSorted()).toEqual(legal.toSorted());
        expect(sum(mixture.map(({ weight }) => weight))).toBeCloseTo(1, 12);
        for (const share of [value, ...mixture.flatMap((entry) => [entry.weight, entry.value])])
          expect(share >= 0 && share <= 1).toBe(true);
      }
      expect(choices.find((entry) => entry.choice === choice).weight).toBeGreaterThan(0);
    });
  });

  it('depends on nothing but the position and the seed: not the numbers to come, nor earlier searches', async () => {
    const other = await create();
    anywhere((battle, player, seed) => {
      const twin = other.restore(battle.save()).reseed(seed + 1);
      fc.pre(!twin.result);
      twin.search(player, { iterations: 30 });
      expect(twin.search(player, { iterations: 50, seed })).toEqual(battle.search(player, { iterations: 50, seed }));
    }, 12);
  });

  it('gives with `ms` what it gives with the iterations that it reports', () => {
    const timed = start().search('p1', { ms: 15, seed: 2 });
    expect(start().search('p1', { iterations: timed.iterations, seed: 2 })).toEqual(timed);
  });

  it('stops when told, and lets `onProgress` use the engine', () => {
    const stop = new AbortController();
    const bystander = start(2);
    const onProgress = ({ iterations }) => {
      bystander.clone().playouts({ battles: 1, policy: 'random' });
      expect(() => bystander.search('p1')).toThrow('cannot start another search');
      if (iterations >= 60) stop.abort();
    };
    const stopped = start().search('p1', { iterations: MOST_ITERATIONS, seed: 2, signal: stop.signal, onProgress });
    expect(stopped.iterations).toBeLessThan(130);
    expect(stopped).toEqual(start().search('p1', { iterations: stopped.iterations, seed: 2 }));
    expect(bystander.save()).toEqual(start(2).save());
  });

  it('is a policy like the others', () => {
    const plan = { seed: 3, policy: ['search:10', 'search:0'], maxTurns: 60 };
    const { start: first, choices, end } = start().playout(plan);
    for (const [p1, p2] of choices) {
      expect([first.suggest('p1', 'search:10'), first.suggest('p2', 'search:0')]).toEqual([p1, p2]);
      first.step(p1, p2);
    }
    expect(start().playouts({ ...plan, battles: 1 })).toMatchObject({
      turns: end.turn,
      [end.result ?? 'unfinished']: 1,
    });
  });

  it('beats `greedy` with its bare prior', () => {
    const asP1 = start().playouts({ battles: 100, seed: 1, policy: ['search:0', 'greedy'] });
    const asP2 = start().playouts({ battles: 100, seed: 1, policy: ['greedy', 'search:0'] });
    expect(asP1.p1 + asP2.p2).toBeGreaterThan(1.5 * (asP1.p2 + asP2.p1));
  });

  it.each([
    [{ iterations: -1 }, 'iterations must be a whole number from 0'],
    [{ ms: NaN }, 'ms must be a number'],
    [{ iteration: 5 }, 'the nearest is "iterations"'],
  ])('refuses %j', (bad, message) => expect(() => start().search('p1', bad)).toThrow(message));
});

describe('what search cannot know', async () => {
  const [red, scarlet] = await Promise.all([gen1.createGen1(), gen9.createGen9()]);
  const expectSame = (battles) => {
    const [first, ...others] = battles.map((battle) => battle.search('p1', { iterations: 200, seed: 1 }));
    for (const other of others) expect(other).toEqual(first);
  };
  const tauros = { species: 'Tauros', moves: ['Body Slam', 'Earthquake'] };
  const snorlax = { species: 'Snorlax', moves: ['Body Slam', 'Rest'] };

  it("a Gen 1 sleeper's counter, on the field or off it", () => {
    const asleep = (turns) => ({ team: [snorlax, tauros].map((set) => ({ ...set, status: `slp${turns}` })) });
    expectSame([1, 4, 7].map((turns) => red.fromPosition({ p1: asleep(turns), p2: asleep(8 - turns) })));
  });

  it("Gen 1's other counters", () => {
    const side = (turns) => ({
      team: [{ ...tauros, moves: ['Wrap', 'Stomp'] }, snorlax],
      lastMove: 'Wrap',
      volatiles: { confusion: turns, trapping: turns },
    });
    expectSame([1, 4].map((turns) => red.fromPosition({ p1: { team: [tauros, snorlax] }, p2: side(turns) })));
  });

  it("Gen 9's counters", () => {
    const side = (turns) => ({
      team: [{ ...snorlax, status: 'slp', statusTurns: turns, volatiles: { confusion: { turns } } }, tauros],
    });
    expectSame([1, 3].map((turns) => scarlet.fromPosition({ p1: side(turns), p2: side(4 - turns) })));
  });

  it('the move that a slower foe has chosen, after U-turn', () => {
    const p1 = 'Cinderace\n- U-turn\n\nGengar\n- Hex\n\nCorviknight\n- Brave Bird';
    const p2 = 'Snorlax\n- Body Slam\n- Earthquake\n- Counter';
    const afterUTurn = (choice) => {
      const battle = scarlet.battle(p1, p2, { seed: 1 });
      battle.step('move 1', choice);
      return battle;
    };
    expectSame(['move 1', 'move 2', 'move 3'].map(afterUTurn));
  });
});
