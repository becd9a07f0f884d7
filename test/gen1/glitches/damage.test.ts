// Glitches in whether an attack hits and what it deals.
import { expect, it } from 'vitest';
import { gen1, set } from '../support.ts';
import { idle, play, scene, side, turn } from './scene.ts';

const pound = (attacker, defender) => gen1.damage({ attacker, defender, move: 'Pound' });

it('a sure move misses once in 256', () => expect(pound('Mew', 'Mew').hitChance).toBe(255 / 256));

it('Focus Energy quarters the chance of a critical hit', () => {
  expect(pound('Mew', 'Mew').criticalChance).toBe(50 / 256);
  expect(pound({ species: 'Mew', focusEnergy: true }, 'Mew').criticalChance).toBe(12 / 256);
});

it('a stat past 1,023 wraps, so Reflect can raise the damage', () => {
  const defender = { species: 'Cloyster', battleStats: { def: 520 } };
  expect(pound('Mew', { ...defender, reflect: true }).rolls[0]).toBeGreaterThan(10 * pound('Mew', defender).rolls[0]);
});

it('a stat that is cut to 0 freezes the game', () => {
  const { battle } = play(side('Mew', 'Pound'), idle({ stats: { def: 512 }, volatiles: { reflect: true } }));
  expect([battle.result, battle.cause]).toEqual(['freeze', 'division by zero']);
});

it.each([
  ['Seismic Toss', 'Gengar', 100],
  ['Night Shade', 'Snorlax', 100],
  ['Sonic Boom', 'Gengar', 20],
  ['Super Fang', 'Gengar', 161],
])('%s ignores the immunity of %s', (move, target, damage) => {
  expect(play(side('Mew', move), side(target, 'Splash')).p2.lost).toBe(damage);
});

it('accuracy stages compound over the turns of Thrash', () => {
  const first = play(side('Mew', 'Thrash', { stages: { accuracy: -1 } }), idle());
  expect(first.p1.accuracy).toBe(168);
  expect(turn(first.battle).p1.accuracy).toBe(110);
});

it('a missed Jump Kick costs 1 HP', () => expect(play(side('Mew', 'Jump Kick'), idle(), /-miss/).p1.lost).toBe(1));

it("the opponent's Reflect softens a confused Pokémon's blow, and its own does not", () => {
  const blow = (own, foes) =>
    play(
      side('Mew', 'Splash', { volatiles: { confusion: 4, reflect: own } }),
      idle({ volatiles: { reflect: foes } }),
      /from\] confusion/,
    ).p1.lost;
  expect([blow(false, false), blow(true, false), blow(false, true)]).toEqual([35, 35, 18]);
});

it("a confused Pokémon's blow can be countered", () => {
  const { p1 } = play(
    side('Mew', 'Surf', { volatiles: { confusion: 4 } }),
    side('Snorlax', 'Counter'),
    /confusion\n.*Counter.*\n.*-damage/,
  );
  expect(p1.lost).toBe(3 * 35);
});

it("Rage keeps the power of a confused Pokémon's blow", () => {
  const raging = (lastMove) => side('Mew', 'Rage', { volatiles: { rage: true, confusion: 2 }, lastMove });
  const hurt = play(raging('Rage'), idle(), /from\] confusion/);
  expect(turn(hurt.battle).p2.lost).toBeGreaterThan(1.5 * play(raging('Rage'), idle(), /-damage\|p2/).p2.lost);
});

it('Counter doubles the last damage, whoever dealt it and however long ago', () => {
  const tauros = side('Tauros', 'Tackle', { lastMove: 'Tackle', bench: [set('Chansey', 'Splash')] });
  const { p2 } = turn(scene(side('Mew', 'Counter'), tauros, { lastDamage: 77 }), ['move 1', 'switch 2']);
  expect(p2.lost).toBe(154);
});

it('Counter announces a critical hit that changes nothing', () => {
  expect(play(side('Persian', 'Counter'), side('Electrode', 'Sonic Boom'), /-crit\|p2a/).p2.lost).toBe(40);
});

it('draining halves the last damage', () => {
  const { battle, p2 } = play(side('Mew', 'Mega Drain'), idle());
  expect(battle.position().lastDamage).toBe(p2.lost >> 1);
});

it.each([
  ['Growl', 0],
  ['Amnesia', 0],
  ['Recover', 77],
  ['Thunder Wave', 77],
])('%s leaves the last damage at %i', (move, left) => {
  expect(turn(scene(side('Mew', move), idle(), { lastDamage: 77 })).battle.position().lastDamage).toBe(left);
});

const biding = (turns, total) => side('Mew', 'Bide', { volatiles: { bide: { turns, total } }, lastMove: 'Bide' });

it('Bide adds up a last damage that it never took', () => {
  expect(turn(scene(biding(2, 0), idle(), { lastDamage: 77 })).p1.volatiles.bide.total).toBe(77);
});

it('Bide reaches a target in Fly', () => {
  expect(play(biding(1, 50), idle({ volatiles: { invulnerable: true } })).p2.lost).toBe(100);
});

it('Hyper Beam needs no recharge after a knockout', () => {
  expect(play(side('Mew', 'Hyper Beam'), idle()).p1.volatiles).toEqual({ recharge: true });
  expect(play(side('Mew', 'Hyper Beam'), idle({ hp: 1 })).p1.volatiles).toEqual({});
});

it.each(['Hyper Beam', 'Double-Edge', 'Explosion'])('breaking a substitute cancels the effect of %s', (move) => {
  expect(play(side('Mew', move), idle({ volatiles: { substitute: 1 } })).p1).toMatchObject({ lost: 0, volatiles: {} });
});

it("damage to a user behind a substitute goes to its opponent's", () => {
  const { p1, p2 } = play(
    side('Mew', 'Jump Kick', { volatiles: { substitute: 9 } }),
    idle({ volatiles: { substitute: 9 } }),
    /-miss/,
  );
  expect([p1.lost, p1.volatiles.substitute, p2.volatiles.substitute]).toEqual([0, 9, 8]);
});

it('Substitute with exactly its cost left makes the user faint', () => {
  expect(play(side('Mew', 'Substitute', { hp: 100 }), idle()).battle.result).toBe('p2');
});

it.each([
  [255, 255],
  [254, 0],
  [511, 511],
])('Recover from %i HP down leaves it %i down', (down, left) => {
  expect(play(side('Chansey', 'Recover', { hp: 703 - down }), idle()).p1.lost).toBe(left);
});
