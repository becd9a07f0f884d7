import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { findSeed, gen1, matches, misplayed, playRandomly, position, sampleRecords, set } from './support.ts';

describe('playing a step on the second Game Boy only when it could differ', () => {
  it('reproduces the recordings as always playing both does', () => {
    const broken = sampleRecords().filter(({ result }) => result === 'desync' || result === 'freeze');
    expect(misplayed(broken, { bothGameBoys: true })).toEqual([]);
  });

  it('ends in the same position as always playing both, hidden fields and all', () => {
    let desyncs = 0;
    const property = fc.property(matches, ({ p1, p2, seed }) => {
      const [lazy, both] = [false, true].map((bothGameBoys) => gen1.battle(p1, p2, { seed, bothGameBoys }));
      const options = { seed, policy: 'random', maxTurns: 1 + (seed % 60) };
      expect(lazy.playout(options).end.position()).toEqual(both.playout(options).end.position());
      const tally = lazy.playouts({ ...options, battles: 100, maxTurns: 100 });
      expect(both.playouts({ ...options, battles: 100, maxTurns: 100 })).toEqual(tally);
      desyncs += tally.desync;
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(desyncs).toBeGreaterThan(1000);
  });
});

describe('a list that starts with 0', () => {
  const seed = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

  it('is a desync before the first turn, which another seed undoes', () => {
    const battle = gen1.battle(...SAMPLE_TEAMS, { seed });
    expect([battle.result, battle.turn, battle.choices('p1')]).toEqual(['desync', 0, []]);
    expect(battle.cause).toMatch(/starts with 0/);
    expect(battle.reseed(1).position()).toEqual(gen1.battle(...SAMPLE_TEAMS, { seed: 1 }).position());
  });

  it('comes at its true frequency, and never to a battle under way', () => {
    const battle = gen1.battle([set('Mew', 'Splash')], [set('Abra', 'Splash')], { seed: 1 });
    const { desync } = battle.playouts({ battles: 200_000, seed: 1, maxTurns: 1 });
    expect(Math.abs(desync - (200_000 * 16_682) / 4_194_304)).toBeLessThan(90);
    battle.step('move 1', 'move 1');
    expect(battle.playouts({ battles: 5000, seed: 1, maxTurns: 1 }).desync).toBe(0);
  });
});

describe('freezes', () => {
  it('include a level 1 Psywave from either side', () => {
    const [user, target] = [{ team: [set('Mew', 'Psywave', { level: 1 })] }, { team: [set('Mew', 'Splash')] }];
    for (const battle of [position(user, target), position(target, user)]) {
      expect(findSeed(battle, (copy) => copy.step('move 1', 'move 1')).cause).toBe(
        'a level 1 Psywave rerolls for ever',
      );
    }
  });

  it('include a thawed Pokémon with no selected move', () => {
    const frozen = { team: [set('Snorlax', 'Tackle', { status: 'frz' })] };
    const battle = position({ team: [set('Mew', 'Ember')] }, { ...frozen, selectedMove: null });
    expect([battle.step('move 1', 'fight'), battle.cause]).toEqual(['freeze', expect.stringMatching(/move 0/)]);
    expect(position({ team: [set('Mew', 'Ember')] }, frozen).step('move 1', 'fight')).toBeNull();
  });
});

it.each(['p1', 'p2'])('desyncs when %s picks a slot that the other Game Boy has empty', (player) => {
  const foe = { team: [set('Mew', 'Splash')] };
  const user = { team: [set('Mew', 'Transform, Splash')], volatiles: { invulnerable: true } };
  const battle = player === 'p1' ? position(user, foe) : position(foe, user);
  expect(battle.step('move 1', 'move 1')).toBeNull();
  expect(player === 'p1' ? battle.step('move 2', 'move 1') : battle.step('move 1', 'move 2')).toBe('desync');
  expect(battle.cause).toMatch(/has empty/);
});

describe('playOn', () => {
  it('goes on from p1’s view, and keeps the cause', () => {
    const record = sampleRecords().find(({ id }) => id === 'thaw-0001');
    const battle = gen1.battle(record.p1, record.p2, { seed: record.seed, playOn: true });
    const events = record.steps.flatMap(({ choices }) => battle.trace(...choices).events);
    expect(events.filter(({ type }) => type === 'desync')).toHaveLength(1);
    expect([battle.result, battle.cause]).toEqual([null, expect.stringMatching(/thawed/)]);
    expect(gen1.fromPosition(battle.position()).position()).toEqual(battle.position());
    playRandomly(battle, 2000, (p1, p2) => battle.step(p1, p2));
    expect(['p1', 'p2', 'tie']).toContain(battle.result);
  });

  it('leaves no desyncs, and changes no battle that had none', () => {
    const options = { battles: 3000, seed: 1, policy: 'random' };
    const [strict, lenient] = [false, true].map((playOn) => gen1.battle(...SAMPLE_TEAMS, { playOn }).playouts(options));
    expect(strict.desync).toBeGreaterThan(100);
    expect(lenient.desync).toBe(0);
    expect([lenient.p1 >= strict.p1, lenient.p2 >= strict.p2]).toEqual([true, true]);
  });
});
