import { describe, expect, it } from 'vitest';
import { addTallies, CartwrightError, createGen1, SAMPLE_TEAMS, winRate } from '../../js/gen1/index.ts';
import { findSeed, gen1, playRandomly, position, set } from './support.ts';

const sample = (options = {}) => gen1.battle(...SAMPLE_TEAMS, { seed: 1, ...options });

describe('choices and steps', () => {
  it('lists the legal choices as a frozen list', () => {
    const choices = sample().choices('p1');
    expect(choices.join()).toBe('move 1,move 2,move 3,move 4,switch 2,switch 3,switch 4,switch 5,switch 6');
    expect(Object.isFrozen(choices)).toBe(true);
  });

  it.each(['switch 1', 'move 5', 'move 0', 'switch 7', 'switch 0', 'fight', 'pass', 'move Pound', 'switch Mew', ''])(
    'refuses %j and changes nothing',
    (choice) => {
      const battle = sample();
      const before = battle.save();
      expect(() => battle.step('move 1', choice)).toThrow(/^p2 cannot choose .*; it can choose "move 1"/);
      expect(() => battle.trace(choice, 'move 1')).toThrow(expect.objectContaining({ code: 'choice' }));
      expect(battle.save()).toEqual(before);
    },
  );

  it('gives a trace that keeps its events and lines when it is spread or posted to a worker', () => {
    for (const trace of [sample().opening(), sample().trace('move 1', 'move 1')]) {
      expect(trace.lines.length).toBeGreaterThan(1);
      for (const copy of [{ ...trace }, structuredClone(trace)]) expect(copy).toEqual(trace.toJSON());
    }
  });

  it('refuses to go on after the end', () => {
    const { end } = sample().playout({ seed: 1 });
    expect(end.choices('p2')).toEqual([]);
    expect(() => end.step('pass', 'pass')).toThrow('the battle is over');
    expect(() => end.suggest('p1')).toThrow('the battle is over');
  });

  it.each([{ rng: 'link' }, { sleepclause: true }, { playOn: 1 }, { seed: -1 }, { seed: [1, 2] }])(
    'refuses the options %j',
    (options) => expect(() => sample(options)).toThrow(CartwrightError),
  );
});

describe('copies', () => {
  it('keeps a state within 640 bytes', () => {
    expect(sample().state.length).toBeLessThanOrEqual(640);
  });

  it('play on alike, in any interleaving and on another engine', async () => {
    const battle = sample({ rng: 'uniform' });
    const other = sample({ seed: 2 });
    playRandomly(battle, 5, (p1, p2) => battle.step(p1, p2));
    const copies = [battle.clone(), sample().copyFrom(battle), (await createGen1()).restore(battle.save())];
    playRandomly(battle, 500, (p1, p2) => {
      const trace = battle.trace(p1, p2);
      playRandomly(other, 1, (q1, q2) => other.step(q1, q2));
      for (const copy of copies) expect(copy.trace(p1, p2)).toEqual(trace);
    });
    expect(battle.result).not.toBeNull();
  });

  it('keep the position and change the luck on a reseed', () => {
    const battle = sample();
    battle.step('move 1', 'move 2');
    const reseeded = battle.clone().reseed('other');
    expect(reseeded.position()).toEqual(battle.position());
    expect(reseeded.trace('switch 6', 'move 3').draws).not.toEqual(battle.trace('switch 6', 'move 3').draws);
  });
});

describe('playouts', () => {
  it('depend on the seed and the battle’s number, not on its coming numbers or the split', () => {
    const options = { seed: 7, policy: ['greedy', 'random'] };
    const whole = sample().playouts({ ...options, battles: 300 });
    const parts = [0, 150].map((first) => sample({ seed: first + 2 }).playouts({ ...options, first, battles: 150 }));
    expect(addTallies(...parts)).toEqual(whole);
  });

  it.each(['random', 'greedy'])('equal stepping with the %s policy’s suggestions', (policy) => {
    for (let first = 0; first < 50; first++) {
      const { end } = sample().playout({ seed: 3, first, policy });
      expect(sample().playouts({ seed: 3, first, policy, battles: 1 })).toMatchObject({
        [end.result]: 1,
        turns: end.turn,
      });
    }
  });

  it('pick uniformly under the random policy', () => {
    const battle = sample({ rng: 'uniform' });
    const counts = Object.fromEntries(battle.choices('p2').map((choice) => [choice, 0]));
    for (let seed = 0; seed < 18_000; seed++) counts[battle.reseed(seed).suggest('p2', 'random')]++;
    for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(170);
  });

  it.each([0, 1])('let greedy beat random nine times in ten with sample team %i on both sides', (team) => {
    const battle = gen1.battle(SAMPLE_TEAMS[team], SAMPLE_TEAMS[team]);
    const rate = (policy, player) => winRate(battle.playouts({ battles: 2000, seed: 1, policy }), player).low;
    expect(rate(['greedy', 'random'], 'p1')).toBeGreaterThan(0.9);
    expect(rate(['random', 'greedy'], 'p2')).toBeGreaterThan(0.9);
  });
});

describe('the greedy policy', () => {
  it.each([
    ['takes a knockout', set('Starmie', 'Thunder Wave, Psychic, Surf'), set('Rhydon', 'Tackle'), 'move 3'],
    ['puts a healthy target to sleep', set('Jynx', 'Psychic, Lovely Kiss'), set('Chansey', 'Tackle'), 'move 2'],
    ['heals when low', set('Chansey', 'Ice Beam, Soft-Boiled', { hp: 200 }), set('Snorlax', 'Tackle'), 'move 2'],
    ['sees that healing would fail', set('Chansey', 'Soft-Boiled, Pound', { hp: 192 }), set('Mew', 'Pound'), 'move 2'],
    ['does not explode at full HP', set('Golem', 'Explosion, Rock Slide'), set('Tauros', 'Tackle'), 'move 2'],
  ])('%s', (_, own, foe, choice) => {
    expect(position({ team: [own, set('Abra', 'Splash')] }, { team: [foe] }).suggest('p1')).toBe(choice);
  });

  it('sooner or later leaves a match-up in which it can do nothing', () => {
    const team = [set('Snorlax', 'Body Slam'), set('Rattata', 'Tackle'), set('Alakazam', 'Psychic')];
    const battle = position({ team }, { team: [set('Gengar', 'Night Shade')] });
    const choices = Array.from({ length: 20 }, (_, seed) => battle.reseed(seed).suggest('p1'));
    expect(new Set(choices)).toEqual(new Set(['move 1', 'switch 3']));
  });
});

describe('the random-number models', () => {
  const duel = (rng, rn) =>
    gen1.fromPosition(
      { rn, turn: 1, p1: { team: [set('Mew', 'Seismic Toss')] }, p2: { team: [set('Abra', 'Splash', { hp: 1 })] } },
      { rng },
    );
  const misses = (rng, rn) => duel(rng, rn).playouts({ battles: 25_600, seed: 1, maxTurns: 1 }).unfinished;

  it.each([
    ['cartridge', 0, false],
    ['cartridge', 8, false],
    ['cartridge', 9, true],
    ['no-early-miss', 8, false],
    ['no-early-miss', 9, true],
    ['uniform', 0, true],
  ])('%s, after %i numbers: a sure move can miss: %s', (rng, rn, canMiss) => {
    if (canMiss) expect(Math.abs(misses(rng, rn) - 100)).toBeLessThan(35);
    else expect(misses(rng, rn)).toBe(0);
  });
});

describe('clauses', () => {
  const target = (status, more) => ({ team: [set('Snorlax', 'Splash'), set('Mew', 'Rest', { status, ...more })] });
  const statusAfter = (move, side, options) => {
    const battle = position({ team: [set('Mew', move)] }, side, options);
    const isDecided = ({ type, effect }) => type === 'status' || effect?.endsWith('Clause');
    return findSeed(battle, (copy) => copy.trace('move 1', 'move 1').events.some(isDecided)).side('p2').status[0];
  };

  it('Sleep Clause stops a second sleep, unless the first is from Rest or has fainted', () => {
    const sleeps = (side, options) => {
      const battle = position({ team: [set('Slowpoke', 'Spore')] }, side, options);
      battle.step('move 1', 'move 1');
      return battle.side('p2').status[0].startsWith('slp');
    };
    expect(sleeps(target('slp3'), {})).toBe(true);
    expect(sleeps(target('slp3'), { sleepClause: true })).toBe(false);
    expect(sleeps(target('slp2', { resting: true }), { sleepClause: true })).toBe(true);
    expect(sleeps(target('slp3', { hp: 0 }), { sleepClause: true })).toBe(true);
  });

  it('Freeze Clause stops a second freeze', () => {
    expect(statusAfter('Ice Beam', target('frz'), {})).toBe('frz');
    expect(statusAfter('Ice Beam', target('frz'), { freezeClause: true })).toBe('');
    expect(statusAfter('Ice Beam', target('par'), { freezeClause: true })).toBe('frz');
  });
});
