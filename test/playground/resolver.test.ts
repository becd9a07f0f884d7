import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGen9, SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { CASES } from '../../js/playground/resolver/cases.ts';
import { playTurns } from '../../js/playground/resolver/play.ts';
import { usesIn } from '../../js/playground/resolver/uses.ts';

const gen9 = await createGen9();

function play(id, changes = {}) {
  return playTurns(gen9, { luck: 'calm', rules: 'reborn', seed: '1', ...CASES[id], ...changes });
}

function watched(id, changes) {
  return play(id, changes).uses.findLast(({ user }) => user.player === 'p1' && user.member === 0);
}

const flags = (id) => watched(id).columns.flatMap(({ outcome }) => outcome?.flag ?? []);
const blows = (id, changes) => watched(id, changes).columns.map((column) => column.blows);

describe('each case shows what its text says', () => {
  it('keeps spread damage the same whether or not the first target faints', () => {
    expect(flags('spread')).toEqual(['typeImmunity', 'success', 'success']);
    expect(watched('spread').columns[1].faints).toEqual(['faints']);
    const sturdier = CASES.spread.p2.replace('Level: 45', 'Level: 100');
    expect(blows('spread', { p2: sturdier })[2]).toEqual(blows('spread')[2]);
  });

  it.each(['moxie', 'beast-boost', 'soul-heart'])('gives the boost of %s after the damage', (id) => {
    const [pichu, snorlax, user] = watched(id).columns;
    expect([pichu.faints, user.faints]).toEqual([['faints'], [expect.stringContaining('rises by 1')]]);
    expect(blows(id, { p1: CASES[id].p1.replace(/Ability: .*/, 'Ability: Run Away') })[1]).toEqual(snorlax.blows);
  });

  it.each(['water-spout', 'eruption'])('drops both bars together under %s, and then the user’s', (id) => {
    const lost = watched(id).field.map(({ history }) => history.map(({ hp, maxHp }) => maxHp - hp));
    const [blow] = blows(id)[0];
    expect(lost).toEqual([
      [0, 0, 19],
      [0, 0, 0],
      [0, blow, blow],
      [0, blow, blow],
    ]);
  });

  it('aims Dragon Darts by the flags', () => {
    expect(blows('darts-split').map((list) => list.length)).toEqual([1, 1]);
    expect(blows('darts-immune').map((list) => list.length)).toEqual([0, 2]);
    expect(flags('darts-both-fail')).toEqual(['typeImmunity', 'protected']);
    expect(watched('darts-both-fail').columns.map(({ messages }) => messages.length)).toEqual([1, 0]);
  });

  it('doubles Stomping Tantrum by the flag before it', () => {
    const [[plain]] = blows('tantrum-protect');
    expect(blows('tantrum-miss')[0][0] / plain).toBeCloseTo(2, 1);
    expect(blows('tantrum-category-3')).toEqual([[plain]]);
    expect(blows('tantrum-category-3', { rules: 'showdown' })).toEqual(blows('tantrum-miss'));
  });

  it.each([
    ['asleep', 'asleep', 0],
    ['primal-weather', 'primalWeather', 1],
    ['queenly-majesty', 'cancelledByAbility', 1],
    ['sucker-punch', 'conditionNotMet', 1],
    ['poltergeist', 'conditionNotMet', 1],
  ])('stops the whole move in %s', (id, flag, category) => {
    expect(watched(id).outcome).toEqual({ flag, category });
  });

  it('runs category 2 for each target', () => {
    expect(flags('commander')).toEqual(['wideGuard', 'commander']);
    expect(flags('psychic-terrain')).toEqual(['semiInvulnerable', 'psychicTerrain']);
  });
});

it('names the line of a turn that cannot be played', () => {
  const turns = `\n${CASES.spread.turns.replace('Earthquake', 'Surf')}`;
  expect(() => play('spread', { turns })).toThrow(
    expect.objectContaining({ field: 'turns', message: expect.stringMatching(/^line 2: p1 cannot/) }),
  );
});

it('lays a team that is too small for doubles beside its own input', () => {
  expect(() => play('spread', { p2: 'Mew\n- Splash' })).toThrow(expect.objectContaining({ field: 'p2' }));
});

it('shows the damage of a move that lands turns later', () => {
  const p1 = CASES['darts-split'].p1.replace('- Dragon Darts', '- Future Sight\n- Splash');
  const turns = ['Future Sight 1', 'Splash', 'Splash'].map((move) => `${move}, Splash / Splash, Splash`).join('\n');
  const { turn, move, columns } = watched('darts-split', { p1, turns });
  expect([turn, move, columns[0].blows]).toEqual([3, 'Future Sight', [expect.any(Number)]]);
});

it('finds every move of a random battle, with the right HP on the field', () => {
  const battle = gen9.battle(...SAMPLE_TEAMS.doubles, { format: 'doubles', seed: 1 });
  const property = fc.property(fc.nat(), (seed) => {
    const { start, choices } = battle.playout({ seed, policy: 'random', maxTurns: 30 });
    const events = [...start.opening().events, ...choices.flatMap((pair) => start.trace(...pair).events)];
    const uses = usesIn(events);
    const announced = events.flatMap((event, index) => (event.type === 'move' ? index : []));
    expect(uses.map(({ span }) => span[0])).toEqual(expect.arrayContaining(announced));
    for (const { span, field, columns } of uses) {
      expect(columns.length).toBeGreaterThan(0);
      expect(field.length).toBe(4);
      const struck = events.slice(span[0], span[1]).flatMap((event) => event.blows ?? []);
      for (const { target, hp, maxHp } of struck) {
        expect(
          field.find(({ player, name }) => player === target.player && name === target.name).history,
        ).toContainEqual({ hp, maxHp });
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
