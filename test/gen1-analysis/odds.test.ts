import { describe, expect, it } from 'vitest';
import { RNG_MODELS } from '../../js/gen1/index.ts';
import {
  A_LIST,
  chancesOf,
  expectOddsMatchPlay,
  expectSameChances,
  gen1,
  keyOf,
  playScript,
  sum,
  team,
} from './support.ts';

const BOTH_MOVE = ['move 1', 'move 1'];
const duel = (one, other, options) => gen1.battle(team(one), team(other), { seed: A_LIST, ...options });
const bodySlam = duel(['Tauros', 'Body Slam'], ['Snorlax', 'Splash']);
const missed = ({ p2 }) => p2?.hp === 523;

describe("Tauros's Body Slam into Splash", () => {
  it('misses in 7,391 divider states, and 16,682 desync before it', () => {
    const { outcomes, causes, ...stated } = gen1.odds(bodySlam, [BOTH_MOVE]);
    expect(stated).toEqual({ rng: 'cartridge', place: 0, dividerStates: 4194304 });
    expect(sum(outcomes, missed) * 4194304).toBe(7391);
    expect(outcomes.filter(({ result }) => result)).toEqual([{ p: 16682 / 4194304, result: 'desync' }]);
    expect(causes).toEqual([{ p: 16682 / 4194304, result: 'desync', cause: expect.stringContaining('starts with 0') }]);
    expect(sum(outcomes)).toBe(1);
  });

  it('misses 1 time in 256 under uniform, and under no-early-miss only after seven rerolls', () => {
    const miss = (options) => sum(gen1.odds(bodySlam, [BOTH_MOVE], options).outcomes, missed);
    expect(miss({ rng: 'uniform' })).toBeCloseTo(1 / 256, 14);
    expect(miss({ rng: 'no-early-miss' })).toBeCloseTo((217 / 256) ** 7 / 256, 14);
    expect(miss({ rng: 'no-early-miss', place: 6 })).toBeCloseTo(217 / 256 / 256, 14);
    expect(miss({ rng: 'no-early-miss', place: 7 })).toBeCloseTo(1 / 256, 14);
  });

  it("does not depend on the battle's own list, or change the battle", () => {
    const lost = duel(['Tauros', 'Body Slam'], ['Snorlax', 'Splash'], { seed: [0, ...A_LIST] });
    const before = lost.save();
    expect(lost.result).toBe('desync');
    expect(gen1.odds(lost, [BOTH_MOVE], { rng: 'uniform' })).toEqual(
      gen1.odds(bodySlam, [BOTH_MOVE], { rng: 'uniform' }),
    );
    expect(lost.save()).toEqual(before);
  });

  it('is uniform in a position with no place, where the other models are refused', () => {
    const position = gen1.fromPosition({ ...bodySlam.position(), turn: 5, rn: undefined });
    expect(gen1.odds(position, [BOTH_MOVE])).toMatchObject({ rng: 'uniform', place: null });
    for (const rng of ['cartridge', 'no-early-miss']) {
      expect(() => gen1.odds(position, [BOTH_MOVE], { rng })).toThrow(`the ${rng} model needs a place`);
    }
    const placed = gen1.odds(position, [BOTH_MOVE], { place: 20 });
    expect(placed).toMatchObject({ rng: 'cartridge', place: 20, dividerStates: 4194304 - 16682, causes: [] });
  });
});

describe('exact odds against played battles', () => {
  const ANY = ['move 1|fight|pass', 'move 1|fight|pass'];

  it.each(RNG_MODELS)('agree for two attackers in a speed tie under %s', (rng) => {
    expectOddsMatchPlay(duel(['Chansey', 'Ice Beam'], ['Chansey', 'Thunder Wave'], { rng }), [ANY, ANY], 20_000);
  });

  it.each([
    [['Gengar', 'Hypnosis'], ['Jolteon', 'Pin Missile'], 2],
    [['Clefable', 'Metronome'], ['Snorlax', 'Splash'], 1],
    [['Dragonite', 'Wrap'], ['Gengar', 'Confuse Ray'], 3],
    [['Alakazam', 'Disable'], ['Tauros', 'Thrash', 'Rest', 'Growl'], 2],
    [['Chansey', 'Counter'], ['Tauros', 'Stomp'], 2],
    [['Snorlax', 'Bide'], ['Raticate', 'Super Fang'], 4],
  ])('agree for %s against %s', (one, other, turns) => {
    expectOddsMatchPlay(duel(one, other, { rng: 'no-early-miss' }), Array(turns).fill(ANY), 10_000);
  });

  it('agree where Metronome and Mirror Move can call each other without end', () => {
    const battle = duel(['Alakazam', 'Metronome'], ['Pidgey', 'Mirror Move'], { rng: 'uniform' });
    expectOddsMatchPlay(battle, [BOTH_MOVE], 40_000);
  });

  it('agree exactly on given lists, with their weights', () => {
    const lists = [A_LIST, [0, 2, 3, 4, 5, 6, 7, 8, 9], [255, 255, 255, 255, 255, 255, 255, 255, 255]];
    const sides = [
      ['Tauros', 'Body Slam'],
      ['Starmie', 'Blizzard'],
    ];
    const played = lists.map((seed, index) => ({
      p: (index + 1) / 6,
      ...playScript(duel(...sides, { seed }), [ANY, ANY]),
    }));
    const { outcomes } = gen1.odds(duel(...sides), [ANY, ANY], { lists: { lists, weights: [1, 2, 3] } });
    expect(outcomes).toEqual(played.reverse());
  });
});

describe('where the Game Boys differ', () => {
  it('gives Psywave its desync on a 0', () => {
    const battle = duel(['Alakazam', 'Psywave'], ['Snorlax', 'Splash'], { rng: 'uniform' });
    const { causes } = gen1.odds(battle, [BOTH_MOVE]);
    expect(causes).toEqual([
      { p: expect.closeTo(204 / 256 / 150, 14), result: 'desync', cause: expect.stringContaining('Psywave') },
    ]);
  });

  it('lets a damage roll absorb a speed tie that only one of them draws', () => {
    const start = gen1
      .battle(team(['Tauros', 'Body Slam']), team(['Tauros', 'Splash'], ['Tauros', 'Splash']))
      .position();
    const p2 = { ...start.p2, selectedMove: 'Quick Attack', far: { ...start.p2.far, selectedMove: 'Splash' } };
    const battle = gen1.fromPosition({ ...start, result: undefined, cause: undefined, turn: 3, rn: undefined, p2 });
    const outcomes = expectOddsMatchPlay(battle, [['move 1', 'switch 2']], 30_000);
    // One Game Boy's critical-hit number is the other's first try at a roll, which must be rerolled. The hits must agree too.
    const bytes = Array.from({ length: 256 }, (_, byte) => byte);
    const isCritical = (byte) => (((byte << 3) | (byte >> 5)) & 255) < 55;
    const rerolled = bytes.filter((byte) => !(byte & 1 && byte >= 179));
    const alike = rerolled.reduce((total, byte) => total + (isCritical(byte) ? 55 : 201), 0) / 65536;
    const agreed = (alike * 255) / 256 + rerolled.length / 256 / 256;
    expect(sum(outcomes, ({ result }) => result === 'desync')).toBeCloseTo(1 - agreed, 12);
  });

  it('weighs a Psywave of 0 that the other attack is drawn after', () => {
    const turn = (options) =>
      duel(['Alakazam', 'Psywave'], ['Snorlax', 'Body Slam'], { rng: 'no-early-miss', ...options });
    const outcomes = expectOddsMatchPlay(turn(), [BOTH_MOVE], 20_000);
    expect(sum(outcomes, ({ result }) => result === 'desync')).toBeCloseTo(204 / 256 / 150, 12);
    expect(expectOddsMatchPlay(turn({ playOn: true }), [BOTH_MOVE], 20_000).every(({ p1 }) => p1)).toBe(true);
  });

  it('weighs Psywave against Psywave in a speed tie', () => {
    const battle = duel(['Alakazam', 'Psywave'], ['Alakazam', 'Psywave'], { rng: 'uniform' });
    expect(expectOddsMatchPlay(battle, [BOTH_MOVE], 20_000)).toHaveLength(150 * 150 + 1);
  });

  it('reports a freeze', () => {
    const battle = gen1.battle([{ species: 'Abra', level: 1, moves: ['Psywave'] }], team(['Snorlax', 'Splash']));
    expect(gen1.odds(battle, [BOTH_MOVE], { rng: 'uniform' }).outcomes[0]).toEqual({ p: 204 / 256, result: 'freeze' });
  });
});

describe('successor states', () => {
  it.each(['no-early-miss', 'uniform'])('compose into the odds of two turns under %s', (rng) => {
    const battle = duel(['Gengar', 'Thunderbolt'], ['Lapras', 'Confuse Ray'], { rng });
    const twice = gen1
      .odds(battle, [BOTH_MOVE], { states: true })
      .outcomes.flatMap(({ p, battle: next }) =>
        gen1.odds(next, [BOTH_MOVE]).outcomes.map((outcome) => ({ ...outcome, p: p * outcome.p })),
      );
    expectSameChances(chancesOf(twice), chancesOf(gen1.odds(battle, [BOTH_MOVE, BOTH_MOVE]).outcomes));
  });

  it('are distinct battles that can be played on', () => {
    const battle = duel(['Gengar', 'Confuse Ray'], ['Snorlax', 'Splash']);
    const { outcomes } = gen1.odds(battle, [BOTH_MOVE], { states: true, seed: 1 });
    const going = outcomes.filter(({ result }) => !result);
    expect(new Set(going.map((outcome) => JSON.stringify(outcome.battle.position()))).size).toBe(going.length);
    expect(new Set(going.map(({ battle: next }) => next.position().p2.volatiles.confusion))).toEqual(
      new Set([1, 2, 3, 4]),
    );
    for (const outcome of outcomes) expect(keyOf(playScript(outcome.battle, []))).toBe(keyOf(outcome));
    expect(going[0].battle).toMatchObject({ turn: 1, rn: null, settings: { rng: 'uniform' } });
    expect(going[0].battle.step(...BOTH_MOVE)).toBe(null);
  });
});

describe('a script', () => {
  const hyperBeam = duel(['Tauros', 'Hyper Beam'], ['Chansey', 'Splash']);

  it.each(RNG_MODELS)('reports a choice that is illegal in some branch under %s', (rng) => {
    const { outcomes } = gen1.odds(hyperBeam, [BOTH_MOVE, BOTH_MOVE], { rng });
    const stuck = outcomes.filter(({ result }) => result === 'illegal');
    const firstTurn = gen1.odds(hyperBeam, [BOTH_MOVE], { rng }).outcomes;
    expect(sum(stuck)).toBeCloseTo(
      sum(firstTurn, ({ p2 }) => p2?.hp > 0 && p2.hp < 703),
      12,
    );
    expect(stuck[0].illegal).toEqual([{ turn: 2, player: 'p1', choice: 'move 1', legal: ['pass'] }]);
    expect(sum(outcomes)).toBeCloseTo(1, 12);
  });

  it('plays the first legal alternative', () => {
    const { outcomes } = gen1.odds(hyperBeam, [BOTH_MOVE, ['move 1|pass', 'move 1']], { rng: 'uniform' });
    expect(new Set(outcomes.map(({ result }) => result))).toEqual(new Set([null, 'p1']));
  });

  it('is refused past the limit, pointing to sampling', () => {
    const battle = duel(['Clefable', 'Metronome'], ['Chansey', 'Metronome'], { rng: 'uniform' });
    expect(() => gen1.odds(battle, [BOTH_MOVE])).toThrow(
      expect.objectContaining({ code: 'limit', message: expect.stringMatching(/more than [\d,]+ .*sample instead/) }),
    );
    expect(sum(gen1.odds(bodySlam, [BOTH_MOVE], { rng: 'uniform' }).outcomes)).toBeCloseTo(1, 12);
  });

  it('is checked before it is played', () => {
    expect(() => gen1.odds(bodySlam, [['move 2', 'move 1']])).toThrow(
      'turn 1: p1 cannot choose "move 2"; it can choose "move 1"',
    );
    expect(() => gen1.odds(bodySlam, [BOTH_MOVE, ['mvoe 1', 'pass']])).toThrow(
      'turn 2: "mvoe 1" is not a choice; the nearest is "move 1"',
    );
    expect(() => gen1.odds(bodySlam, [])).toThrow('turns must have at least 1');
    expect(() => gen1.odds(bodySlam, BOTH_MOVE)).toThrow('turn 1: a pair of choices must be a list');
    expect(() => gen1.odds(bodySlam, Array(2001).fill(BOTH_MOVE))).toThrow('the limit is 2000');
    expect(() => gen1.odds({}, [BOTH_MOVE])).toThrow('battle must be a battle of this engine');
    expect(() => gen1.odds(bodySlam, [BOTH_MOVE], { rng: 'uniform', lists: [A_LIST] })).toThrow(
      'lists need the cartridge model',
    );
  });
});
