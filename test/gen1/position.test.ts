import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CartwrightError, SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { gen1, matches, playRandomly, position, sampleRecords, set } from './support.ts';

const throughJson = (battle, options) => gen1.fromPosition(JSON.stringify(battle.position()), options);

describe('a position', () => {
  it('holds all that a recorded battle needs to go on to its desync or freeze', () => {
    let drifts = 0;
    for (const { p1, p2, seed, steps, result } of sampleRecords().filter(({ steps }) => steps.at(-1).why)) {
      let battle = gen1.battle(p1, p2, { seed });
      steps.forEach(({ choices }, index) => {
        if (index > steps.length - 8) battle = throughJson(battle, { seed });
        drifts += Number(index === steps.length - 1 && 'drift' in battle.position());
        expect(battle.step(...choices)).toBe(index === steps.length - 1 ? result : null);
      });
    }
    expect(drifts).toBeGreaterThan(5);
  });

  it('reads back to the same position, choices and next step', () => {
    const list = [9, 250, 31, 180, 77, 3, 222, 101, 140];
    const property = fc.property(matches, ({ p1, p2, seed }) => {
      const battle = gen1.battle(p1, p2, { seed: list.with(1, seed % 256) });
      playRandomly(battle, 25, (c1, c2) => {
        const copy = throughJson(battle, { seed: list.with(1, seed % 256) });
        expect(copy.step(c1, c2)).toBe(battle.step(c1, c2));
        expect(JSON.stringify(copy.position())).toBe(JSON.stringify(battle.position()));
      });
      expect(throughJson(battle).position()).toEqual(battle.position());
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('takes up an edit to a stage or to a team member', () => {
    const json = gen1.battle(...SAMPLE_TEAMS, { seed: 1 }).position();
    json.p1.stages.spc = 2;
    Object.assign(json.p1.team[0], { status: 'par', moves: ['Surf'], pp: [3] });
    const battle = gen1.fromPosition(json, { seed: 1 });
    expect([battle.moves('p1'), battle.side('p1')]).toMatchObject([['Surf'], { pp: [3], stats: [248, 268, 82, 596] }]);
  });

  it('is the caller’s own to change', () => {
    const battle = gen1.battle(...SAMPLE_TEAMS, { seed: 1 });
    const before = JSON.stringify(battle.position());
    for (const member of [battle.position().p1.team[0], battle.team('p1')[0]]) member.moves[0] = member.stats.hp = 'x';
    expect(JSON.stringify(battle.position())).toBe(before);
  });
});

describe('a position written by hand', () => {
  const mew = { team: [set('Mew', 'Pound, Fly')] };

  it('works out the stats from the stages and the status, unless they are given', () => {
    const side = { team: [set('Tauros', 'Tackle', { status: 'par' })], stages: { atk: 2, spe: -1 }, stats: { def: 7 } };
    expect(position(side, mew).side('p1').stats).toEqual([596, 7, 52, 238]);
  });

  it('takes a paste for a team, and leads with the first Pokémon standing', () => {
    const battle = position(
      { team: SAMPLE_TEAMS[0] },
      { team: [set('Mew', 'Pound', { hp: 0 }), set('Abra', 'Pound')] },
    );
    expect([battle.side('p1').active, battle.side('p2').active]).toEqual([1, 2]);
  });

  it('asks for a replacement, or is over, when the active Pokémon has fainted', () => {
    const fainted = set('Abra', 'Pound', { hp: 0 });
    const battle = position({ team: [fainted, set('Mew', 'Pound')], active: 1 }, mew);
    expect([battle.choices('p1'), battle.choices('p2')]).toEqual([['switch 2'], ['pass']]);
    expect(position({ team: [fainted] }, mew).result).toBe('p2');
  });

  it.each([
    [{ recharge: true }, undefined, ['pass']],
    [{ charging: true, invulnerable: true }, 'Fly', ['pass']],
    [{ bide: { turns: 1 } }, undefined, ['fight']],
    [{ disable: { move: 'Fly', turns: 3 } }, undefined, ['move 1']],
  ])('offers the choices that %j leaves', (volatiles, lastMove, choices) => {
    expect(position({ ...mew, volatiles, lastMove }, mew).choices('p1')).toEqual(choices);
  });

  it('lets Counter answer the last damage', () => {
    const p2 = { team: [set('Snorlax', 'Body Slam', { status: 'slp3' })], lastMove: 'Body Slam' };
    const battle = gen1.fromPosition({ lastDamage: 100, p1: { team: [set('Chansey', 'Counter')] }, p2 }, { seed: 1 });
    battle.step('move 1', 'fight');
    expect(battle.side('p2').hp).toEqual([323]);
  });

  it.each([
    [{}, {}, 'uniform', null],
    [{ turn: 5, rng: 'cartridge' }, {}, 'uniform', null],
    [{ turn: 5, rn: 40 }, {}, 'cartridge', 40],
    [{ turn: 5, rn: 40, rng: 'uniform' }, { rng: 'no-early-miss' }, 'no-early-miss', 40],
    [{ turn: 0 }, {}, 'cartridge', 0],
    [{}, { rng: 'cartridge' }, 'cartridge', 0],
  ])('with %j and the options %j uses %s from %s', (fields, options, rng, rn) => {
    const battle = gen1.fromPosition({ ...fields, p1: mew, p2: mew }, options);
    expect([battle.settings.rng, battle.rn]).toEqual([rng, rn]);
  });

  it('does not guess a place for a model that needs one', () => {
    expect(() => gen1.fromPosition({ turn: 5, p1: mew, p2: mew }, { rng: 'cartridge' })).toThrow(
      /needs the position's rn/,
    );
  });

  it.each([
    [
      { team: [set('Mew', 'Pound', { hp: 404 })] },
      'p1.team, Pokémon 1: hp must be a whole number from 0 to 403, not 404',
    ],
    [{ team: [set('Mew', 'Pound', { status: 'slp9' })] }, 'status must be one of'],
    [{ active: 2 }, 'p1: active must be a whole number from 1 to 1'],
    [{ stages: { atk: 7 } }, 'p1: stages.atk must be'],
    [{ volatiles: { reflet: true } }, 'the nearest is "reflect"'],
    [{ volatiles: { thrash: 2 } }, 'needs its lastMove'],
    [{ volatiles: { thrash: 2, rage: true } }, 'cannot have both'],
    [{ lastMove: 'Flie' }, 'the nearest is "Fly"'],
    [{ boosts: {} }, 'p1 has no field "boosts"'],
  ])('refuses the side %j', (fields, message) => {
    expect(() => position({ ...mew, ...fields }, mew)).toThrow(message);
  });

  it('refuses a Thrash that a drifting Game Boy has not loaded', () => {
    const drifting = (lastMove) => ({
      cause: 'Thaw',
      p1: { ...mew, lastMove, far: { lastMove: 'Rage' }, volatiles: { thrash: 2 } },
      p2: mew,
      drift: { lastDamage: 0, p1: {}, p2: {} },
    });
    expect(gen1.fromPosition(drifting('Thrash')).position().p1.volatiles.thrash).toBe(2);
    expect(() => gen1.fromPosition(drifting('Rage'))).toThrow('thrash needs Thrash or Petal Dance');
  });

  it('is refused or plays out, whatever is done to one of its values', () => {
    const leaves = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [value, key],
        ...(inner && typeof inner === 'object' ? leaves(inner) : []),
      ]);
    const values = fc.constantFrom(
      0,
      1,
      4,
      255,
      999,
      65_535,
      -1,
      0.5,
      '',
      'Rage',
      'Self Hit',
      true,
      null,
      [],
      {},
      undefined,
    );
    const bystander = gen1.battle(...SAMPLE_TEAMS, { seed: 1 });
    const before = bystander.save();
    const property = fc.property(matches, fc.nat(), values, ({ p1, p2, seed }, place, value) => {
      const json = gen1.battle(p1, p2).playout({ seed, policy: 'random', maxTurns: 4 }).end.position();
      const [parent, key] = leaves(json)[place % leaves(json).length];
      parent[key] = value;
      bystander.suggest('p1');
      try {
        const { end } = gen1.fromPosition(json).playout({ seed, policy: ['random', 'greedy'], maxTurns: 30 });
        expect(end.position().gen).toBe(1);
      } catch (error) {
        if (!(error instanceof CartwrightError)) throw error;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(bystander.save()).toEqual(before);
  });
});
