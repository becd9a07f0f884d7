// Glitches that part the two Game Boys or hang one. Each is played from both seats, and again under the Desync Clause.
import { describe, expect, it } from 'vitest';
import { findSeed, gen1, set } from '../support.ts';
import { idle, side } from './scene.ts';

const bench = [set('Chansey', 'Splash')];
const thawing = side('Mew', 'Ember');
const frozen = (moves, more) => side('Snorlax', moves, { status: 'frz', ...more });
const DEFAULTS = ['default', 'default'];

describe.each([
  {
    glitch: 'Counter sees the picked move on one Game Boy, and the last one used on the other',
    sides: [side('Chansey', 'Counter'), side('Tauros', 'Surf, Tackle', { status: 'par', lastMove: 'Tackle' })],
    cause: /^Counter/,
  },
  {
    glitch: "only its user's Game Boy rerolls a Psywave of 0",
    sides: [side('Abra', 'Psywave', { level: 2 }), idle()],
    cause: /^Psywave/,
  },
  { glitch: 'a level 1 Psywave never ends', sides: [side('Abra', 'Psywave', { level: 1 }), idle()], cause: /for ever/ },
  {
    glitch: "a sleeper's leftover move sets the order, and the opponent takes the one under the cursor",
    sides: [
      side('Mew', 'Tackle'),
      side('Snorlax', 'Splash', {
        hp: 1,
        status: 'slp1',
        selectedMove: 'Quick Attack',
        volatiles: { leechSeed: true },
      }),
    ],
    cause: /turn order/,
  },
  {
    glitch: "a raging Pokémon's Game Boy does not clear a flinch",
    sides: [side('Mew', 'Rage', { volatiles: { rage: true, flinch: true }, lastMove: 'Rage' }), idle()],
    cause: /flinch/,
  },
  {
    glitch: "Disable reads PP that only the target's Game Boy counts down",
    sides: [side('Mew', 'Disable'), idle({ pp: [0] })],
    cause: /^Disable reads PP/,
  },
  {
    glitch: 'a trap that Mirror Move called starts again as Mirror Move on one Game Boy',
    sides: [side('Mew', 'Mirror Move', { volatiles: { trapping: 2 }, lastMove: 'Wrap' }), idle({ bench })],
    turns: [['fight', 'switch 2']],
    cause: /repeats a called move/,
  },
  {
    glitch: 'Disable stops a called move on one Game Boy, and looks at its caller on the other',
    sides: [
      side('Mew', 'Metronome, Thrash', {
        volatiles: { thrash: 2, disable: { slot: 2, turns: 5 } },
        lastMove: 'Thrash',
        cursor: 1,
      }),
      idle(),
    ],
    cause: /^Disable stops/,
  },
  {
    glitch: "only the attacker's Game Boy cancels the recharge of a Pokémon that it freezes",
    sides: [side('Mew', 'Ice Punch, Ember'), side('Snorlax', 'Hyper Beam', { volatiles: { recharge: true } })],
    turns: [DEFAULTS, ['move 2', 'default']],
    cause: /^freezing/,
  },
  {
    glitch: 'a thawed Pokémon uses a different leftover move on each Game Boy',
    sides: [thawing, frozen('Splash', { selectedMove: 'Tackle' })],
    cause: /leftover move on each/,
  },
  {
    glitch: 'a thawed Pokémon with no selected move runs move 0',
    sides: [thawing, frozen('Splash', { selectedMove: null })],
    cause: /move 0/,
  },
  {
    glitch: 'Transform fails for a user stuck in Fly, on its own Game Boy',
    sides: [side('Mew', 'Transform', { volatiles: { invulnerable: true } }), idle()],
    cause: /^Transform/,
  },
  {
    glitch: "a faint clears all of Bide's total on one Game Boy, and its high byte on the other",
    sides: [
      side('Snorlax', 'Bide', { volatiles: { bide: { turns: 1, total: 300 } }, lastMove: 'Bide' }),
      side('Mew', 'Splash', { hp: 1, status: 'psn', bench }),
    ],
    turns: [DEFAULTS, DEFAULTS, DEFAULTS],
    cause: /^Bide/,
  },
  {
    glitch: 'with a move disabled, PP Ups open a menu with nothing to pick',
    sides: [side('Mew', 'Pound, Splash', { pp: [5, 0], volatiles: { disable: { slot: 1, turns: 5 } } }), idle()],
    cause: /no usable move/,
  },
])('$glitch', ({ sides, turns = [DEFAULTS], cause }) => {
  it.each(['p1', 'p2'])('for %s', (seat) => {
    const order = (pair) => (seat === 'p1' ? pair : pair.toReversed());
    const [p1, p2] = order(sides);
    const playAll = (battle) => turns.some((choices) => battle.step(...order(choices)));
    let seed;
    const broken = findSeed(gen1.fromPosition({ p1, p2, lastDamage: 50 }), (battle, number) => {
      seed = number;
      return playAll(battle) && battle.cause;
    });
    expect(broken.cause).toMatch(cause);

    const ruled = gen1.fromPosition({ p1, p2, lastDamage: 50, desyncClause: true }).reseed(seed);
    playAll(ruled);
    expect(ruled.cause).toBeNull();
  });
});
