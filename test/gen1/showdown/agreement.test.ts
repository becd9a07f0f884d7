import { describe, expect, it } from 'vitest';
import { SAMPLE_TEAMS } from '../../../js/gen1/index.ts';
import { set } from '../support.ts';
import { lockstep } from './lockstep.ts';

/** The steps of seeded battles, until `isWanted` has been true of one. */
function stepsUntil(p1, p2, isWanted) {
  const steps = [];
  for (let seed = 0; seed < 300; seed++) {
    for (const step of lockstep(p1, p2, seed, { maxSteps: 50 })) if (steps.push(step) && isWanted(step)) return steps;
  }
  throw new Error('no battle gives this');
}

function expectAgreement(steps) {
  for (const { states, clients } of steps) {
    expect(states[0]).toEqual(states[1]);
    expect(clients[0]).toBe(clients[1]);
  }
}

const says = (pattern) => (step) => step.ours.some((line) => pattern.test(line));
const one = (species, moves, more) => [set(species, moves, more)];

it('plays the sample teams as Showdown does, and leaves a client with the same state', () => {
  for (let seed = 0; seed < 4; seed++) expectAgreement(lockstep(...SAMPLE_TEAMS, seed, { policy: 'greedy' }));
});

describe('a client holds the same state', () => {
  const pair = [set('Chansey', 'Splash'), set('Snorlax', 'Splash')];
  it.each([
    ['after Toxic', one('Mew', 'Toxic'), one('Chansey', 'Splash'), / tox\|\[from\] psn/],
    ['when its target comes back', one('Slowpoke', 'Toxic, Splash', { level: 5 }), pair, /psn\|\[silent\]/],
    ['after draining', one('Mew', 'Mega Drain'), one('Chansey', 'Pound'), /drain\|\[of\] p2a: Chansey$/],
    ['after recoil', one('Mew', 'Double-Edge'), one('Chansey', 'Splash'), /Recoil\|\[of\] p2a: Chansey$/],
    ['after Leech Seed', one('Mew', 'Leech Seed'), one('Chansey', 'Splash'), /Leech Seed\|\[of\] p1a: Mew$/],
    ['after a miss', one('Mew', 'Thunder'), one('Chansey', 'Splash'), /\|Thunder\|p2a: Chansey\|\[miss\]$/],
    ['when Wrap holds a Ghost', one('Arbok', 'Wrap'), one('Gastly', 'Splash'), /\[from\] Wrap/],
    ['after Haze', one('Mew', 'Haze'), one('Chansey', 'Reflect, Mist'), /-end.*\[silent\]$/],
  ])('%s', (_, p1, p2, line) => expectAgreement(stepsUntil(p1, p2, says(line))));
});

describe('the Desync Clause rules as Showdown does', () => {
  it.each([
    ['on Counter', one('Chansey', 'Counter, Thunder Wave'), one('Tauros', 'Pound, Water Gun')],
    ['on Psywave', one('Abra', 'Psywave', { level: 2 }), one('Chansey', 'Splash')],
    ['on a thaw', one('Mew', 'Blizzard, Ember'), [set('Chansey', 'Pound, Splash'), set('Lickitung', 'Splash, Pound')]],
  ])('%s', (_, p1, p2) => {
    const steps = stepsUntil(p1, p2, says(/Desync Clause Mod activated/));
    expect(steps.at(-1).theirs).toContain('|-hint|Desync Clause Mod activated!');
    expect(steps.at(-1).states[0]).toEqual(steps.at(-1).states[1]);
  });
});

describe('Showdown differs from the cartridge, as the manual lists,', () => {
  const idle = one('Chansey', 'Splash');
  const pair = [set('Slowpoke', 'Splash'), set('Chansey', 'Splash')];
  it.each([
    ['when a Pokémon is poisoned as it comes in', one('Mew', 'Poison Powder'), pair, /from\] psn/],
    [
      'in rounding against two types',
      one('Mew', 'Mega Drain, Absorb, Vine Whip, Solar Beam'),
      one('Nidoking', 'Splash'),
      /-damage/,
    ],
    ['in the damage of confusion', one('Mew', 'Confuse Ray, Reflect'), idle, /from\] confusion/],
    ['in the critical hits of a transformed Pokémon', one('Ditto', 'Transform'), one('Electrode', 'Pound'), /-crit/],
    [
      'when Rage builds against a paralysed attacker',
      one('Mew', 'Rage, Thunder Wave'),
      one('Chansey', 'Pound'),
      /from\] Rage/,
    ],
    ['when Counter answers Bide', one('Chansey', 'Counter, Pound'), one('Snorlax', 'Bide'), /Counter/],
    [
      'when Mirror Move follows a Thrash under way',
      [set('Chansey', 'Mirror Move'), set('Mew', 'Mirror Move')],
      one('Abra', 'Thrash'),
      /Mirror/,
    ],
    [
      'when a trap lets go of a Pokémon that is locked in',
      [set('Onix', 'Bind'), set('Mew', 'Splash')],
      one('Abra', 'Thrash'),
      /Thrash/,
    ],
    [
      'when a substitute costs the last HP',
      one('Mew', 'Substitute, Splash', { level: 8 }),
      one('Chansey', 'Seismic Toss', { level: 1 }),
      /faint/,
    ],
  ])('%s', (_, p1, p2, line) => {
    expect(() => stepsUntil(p1, p2, (step) => !step.agrees && says(line)(step))).not.toThrow();
  });
});
