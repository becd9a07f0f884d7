// Glitches of stats, status and the conditions that hold a Pokémon.
import { expect, it } from 'vitest';
import { gen1, set } from '../support.ts';
import { idle, play, scene, side, turn } from './scene.ts';

const SUBSTITUTE = { volatiles: { substitute: 200 } };
const raging = side('Snorlax', 'Rage', { volatiles: { rage: true }, lastMove: 'Rage' });
const recharging = (more) => side('Snorlax', 'Hyper Beam', { volatiles: { recharge: true }, ...more });

it("a stat change applies the other Pokémon's paralysis again", () => {
  expect(play(side('Mew', 'Harden'), idle({ status: 'par' })).p2.stats.spe).toBe((158 >> 2) >> 2);
});

it("Agility wipes out its user's paralysis penalty", () => {
  expect(play(side('Mew', 'Agility', { status: 'par' }), idle()).p1.stats.spe).toBe(2 * 298);
});

it('raising a stat at 999 takes back one stage', () => {
  const { p1 } = play(side('Mewtwo', 'Amnesia', { stages: { spc: 3 } }), idle());
  expect([p1.stats.spc, p1.stages.spc]).toEqual([999, 4]);
});

it('lowering a stat at 1 gives back one stage', () => {
  const { p2 } = play(side('Mew', 'Screech'), idle({ stats: { def: 1 } }));
  expect([p2.stats.def, p2.stages.def]).toEqual([1, -1]);
});

it('lowering a stat held at 999 can raise it', () => {
  expect(play(side('Mew', 'Growl'), idle({ stages: { atk: 6 } })).p2.stats.atk).toBe(1113);
});

it('Body Slam never paralyses a Normal type', () => {
  const statuses = (target) =>
    new Set(
      gen1
        .odds(scene(side('Mew', 'Body Slam'), side(target, 'Splash')), [['move 1', 'move 1']])
        .outcomes.map(({ p2 }) => p2.status),
    );
  expect([statuses('Snorlax'), statuses('Lapras')]).toEqual([new Set(['']), new Set(['', 'par'])]);
});

it.each([
  ['Thunder Wave', '|-status|p2a: Snorlax|par'],
  ['Spore', '|-status|p2a: Snorlax|slp'],
  ['Leech Seed', '|-start|p2a: Snorlax|move: Leech Seed'],
])('a substitute does not stop %s', (move, line) =>
  expect(play(side('Mew', move), idle(SUBSTITUTE)).log).toContain(line),
);

it("a substitute does not stop Psybeam's confusion", () => {
  expect(play(side('Mew', 'Psybeam'), idle(SUBSTITUTE), /-start/).p2.volatiles).toHaveProperty('confusion');
});

it('a recharging target falls asleep with no hit test, whatever its status', () => {
  const { outcomes } = gen1.odds(scene(side('Mew', 'Sing'), recharging({ status: 'par' })), [['move 1', 'pass']]);
  expect(outcomes.filter(({ p2 }) => p2.status === 'par')).toEqual([]);
});

it('Rest leaves the penalty of paralysis', () => {
  const { p1 } = play(side('Mew', 'Rest', { hp: 9, status: 'par' }), idle());
  expect([p1.status, p1.stats.spe]).toEqual(['slp2', 298 >> 2]);
});

it("Toxic's counter outlasts Rest", () => {
  expect(play(side('Mew', 'Rest', { hp: 9, status: 'psn', volatiles: { toxic: 3 } }), idle()).p1.volatiles.toxic).toBe(
    3,
  );
});

it("Toxic's counter multiplies burn and Leech Seed", () => {
  const { p2 } = play(side('Mew', 'Splash'), idle({ status: 'brn', volatiles: { toxic: 3, leechSeed: true } }));
  expect(p2.lost).toBe(4 * 32 + 5 * 32);
});

it('Leech Seed heals the whole tick, however little HP was left', () => {
  expect(play(side('Mew', 'Splash', { hp: 1 }), idle({ hp: 1, volatiles: { leechSeed: true } })).p1.hp).toBe(33);
});

it('full paralysis ends Fly but not its invulnerability', () => {
  const flying = side('Mew', 'Fly', {
    status: 'par',
    volatiles: { charging: true, invulnerable: true },
    lastMove: 'Fly',
  });
  expect(play(flying, idle(), /\|cant\|/).p1.volatiles).toEqual({ invulnerable: true });
});

it('a target that Haze wakes loses its move', () => {
  const { p2, log } = play(side('Mew', 'Haze'), idle({ status: 'slp5' }));
  expect([p2.status, log.includes('Splash')]).toEqual(['', false]);
});

it('a target that Haze wakes from Thrash never moves again', () => {
  let { battle } = play(
    side('Mew', 'Haze'),
    side('Snorlax', 'Thrash', { status: 'slp5', volatiles: { thrash: 1 }, lastMove: 'Thrash' }),
  );
  for (let count = 0; count < 10; count++) ({ battle } = turn(battle));
  expect([battle.choices('p2'), battle.side('p1').hp]).toEqual([['pass'], [403]]);
});

it('a sleeper that comes in for a trapped Pokémon does not count its sleep down', () => {
  const trapper = side('Mew', 'Wrap, Splash', { volatiles: { trapping: 1 }, lastMove: 'Wrap' });
  const held = turn(scene(trapper, idle({ bench: [set('Chansey', 'Splash', { status: 'slp1' })] })), [
    'fight',
    'fight',
  ]);
  const switched = turn(held.battle, ['move 2', 'switch 2']);
  expect(turn(switched.battle, ['move 2', 'fight']).p2.status).toBe('slp1');
});

it("a trapping move cancels its target's recharge, even on a miss", () => {
  expect(play(side('Mew', 'Wrap'), recharging(), /-miss\|p1a/).log).toContain('|move|p2a: Snorlax|Hyper Beam');
});

it('Wrap holds a Ghost that it cannot hurt', () => {
  const { p2, log } = play(side('Mewtwo', 'Wrap'), side('Gastly', 'Lick'), /partiallytrapped/);
  expect([p2.lost, log.includes('Lick')]).toEqual([0, false]);
});

it('a move that is used with no PP wraps round to 63', () => {
  const trapper = side('Mew', 'Wrap, Splash', { pp: [0, 9], volatiles: { trapping: 2 }, lastMove: 'Wrap' });
  expect(turn(scene(trapper, idle({ bench: [set('Chansey', 'Splash')] })), ['fight', 'switch 2']).p1.pp).toEqual([
    63, 9,
  ]);
});

it("Metronome gives a PP back to the opponent's copy, which never lost one", () => {
  expect(play(side('Mew', 'Metronome'), idle(), /Tackle/).battle.position().p1.team[0]).toMatchObject({
    pp: [15],
    far: { pp: [17] },
  });
});

it('a missed Disable builds Rage', () =>
  expect(play(side('Mew', 'Disable'), raging, /-miss\|p1a/).p2.stages.atk).toBe(1));

it('a missed Explosion builds Rage', () =>
  expect(play(side('Mew', 'Explosion'), raging, /-miss\|p1a/).p2.stages.atk).toBe(1));

it('Disable can pick a move with no PP', () => {
  const target = side('Snorlax', 'Splash, Tackle', { pp: [9, 0] });
  expect(play(side('Mew', 'Disable'), target, /Disable\|Tackle/).battle.result).toBeNull();
});

it('a side keeps its last move through a switch', () => {
  const leaving = side('Mew', 'Pound', { lastMove: 'Pound', bench: [set('Abra', 'Splash')] });
  expect(turn(scene(leaving, idle()), ['switch 2', 'move 1']).p1.lastMove).toBe('Pound');
});

it('a failed Mirror Move leaves no move selected', () => {
  expect(play(side('Mew', 'Mirror Move'), idle()).p1.selectedMove).toBeNull();
});
