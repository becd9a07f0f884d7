import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGen9, narrateEvent, SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { CASES } from '../../js/playground/resolver/cases.ts';
import { playTurns } from '../../js/playground/resolver/play.ts';
import { actsIn } from '../../js/playground/resolver/columns.ts';

const gen9 = await createGen9();

function play(id, changes = {}) {
  return playTurns(gen9, { luck: 'calm', rules: 'reborn', seed: '1', ...CASES[id], ...changes });
}

function watched(id, changes) {
  return play(id, changes).acts.findLast(({ user }) => user?.player === 'p1' && user.member === 0);
}

const flags = (id) => watched(id).columns.flatMap(({ outcome }) => outcome?.flag ?? []);
const blows = (id, changes) => watched(id, changes).columns.map((column) => column.blows);

describe('each case shows what its text says', () => {
  it('keeps spread damage the same whether or not the first target faints', () => {
    expect(flags('spread')).toEqual(['typeImmunity', 'success', 'success']);
    expect(watched('spread').columns[1].told.aftermath).toEqual(['faints']);
    const sturdier = CASES.spread.p2.replace('Level: 45', 'Level: 100');
    expect(blows('spread', { p2: sturdier })[2]).toEqual(blows('spread')[2]);
  });

  it.each(['moxie', 'beast-boost', 'soul-heart'])('gives the boost of %s after the damage', (id) => {
    const [pichu, snorlax, user] = watched(id).columns;
    expect([pichu.told.aftermath, user.told.aftermath.at(-1)]).toEqual([
      ['faints'],
      expect.stringMatching(/^(Attack|Sp. Atk) rises by 1/),
    ]);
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
    expect(watched('darts-both-fail').columns.map(({ told }) => told.failures?.length ?? 0)).toEqual([1, 0]);
  });

  it('doubles Stomping Tantrum by the flag before it', () => {
    const [[plain]] = blows('tantrum-protect');
    expect(blows('tantrum-miss')[0][0] / plain).toBeCloseTo(2, 1);
    expect(['miss', 'protect'].map((id) => watched(`tantrum-${id}`).columns[0].told.damage)).toEqual([
      ['power doubled'],
      ['power not doubled'],
    ]);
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
    expect.objectContaining({ field: 'turns', message: expect.stringMatching(/^Line 2: p1 cannot/) }),
  );
});

it('lays a bad team beside its own input, and plays a lone Pokémon', () => {
  expect(() => play('spread', { p2: 'Mew\n- Splosh' })).toThrow(expect.objectContaining({ field: 'p2', line: 2 }));
  const { columns, field } = watched('spread', { p2: 'Mew\n- Splash', turns: 'Earthquake, Splash / Splash' });
  expect([columns.map(({ name }) => name), field.length]).toEqual([['Corviknight', 'Mew'], 3]);
});

it('shows the damage of a move that lands turns later', () => {
  const p1 = CASES['darts-split'].p1.replace('- Dragon Darts', '- Future Sight\n- Splash');
  const turns = ['Future Sight 1', 'Splash', 'Splash'].map((move) => `${move}, Splash / Splash, Splash`).join('\n');
  const { turn, title, columns } = watched('darts-split', { p1, turns });
  expect([turn, title, columns[0].blows]).toEqual([3, 'Future Sight', [expect.any(Number)]]);
});

it.each(Object.keys(CASES))('marks %s as disputed only if a preset changes it', (id) => {
  expect(play(id).disputes.length > 0).toBe(CASES[id].disputed ?? false);
});

describe('each event is in its phase', () => {
  const turn = (p1, p2, turns) =>
    play('spread', { p1: `${p1}\n\nBlissey\n- Splash\n\nMew\n- Splash`, p2: `${p2}\n\nSlowbro\n- Splash`, turns }).acts;
  const told = (acts, title, name) =>
    acts.find((act) => act.title === title).columns.find((column) => column.name === name).told;

  it('with a Life Orb, Tera and a move that hits twice', () => {
    const acts = turn(
      'Garchomp @ Life Orb\n- Scale Shot',
      'Snorlax\n- Splash',
      'Scale Shot at Snorlax (Tera), Splash / Splash, Splash',
    );
    expect(told(acts, 'Before the moves', 'Garchomp')).toEqual({ before: ['terastallizes to Dragon'] });
    expect(told(acts, 'Scale Shot', 'Snorlax')).toEqual({ damage: ['It hits 2 times'] });
    expect(told(acts, 'Scale Shot', 'Garchomp').aftermath.join()).toMatch(
      /Defense falls.*Speed rises.*to 322\/357 \(Life Orb/,
    );
    expect(acts.find(({ title }) => title === 'Scale Shot').field[0].history.at(-1)).toEqual({ hp: 322, maxHp: 357 });
  });

  it.each([
    ['U-turn', 'Snorlax\n- Splash'],
    ['Tackle', 'Snorlax @ Red Card\n- Splash'],
  ])('when %s takes its user off the field', (move, foe) => {
    const acts = turn(`Garchomp\n- ${move}`, foe, `${move} at Snorlax, Splash / Splash, Splash`);
    expect(told(acts, move, 'Mew').switching).toEqual([expect.stringContaining('341/341')]);
    const { field } = acts.find(({ title }) => title === move);
    expect(field.slice(0, 2).map(({ name, movement }) => `${name} ${movement}`)).toEqual([
      'Garchomp leaves',
      'Mew comes in',
    ]);
  });

  it('with a switch and Regenerator', () => {
    const turns = 'Splash, Splash / Tackle at Toxapex, Splash\nswitch to Mew, Splash / Tackle at Blissey, Splash';
    const acts = turn('Toxapex\nAbility: Regenerator\n- Splash', 'Snorlax\n- Tackle', turns);
    expect(told(acts, 'Switch', 'Toxapex').switching).toEqual([
      expect.stringMatching(/regains.*241\/241 \(Regenerator/),
    ]);
  });

  it('under Magic Bounce and Spiky Shield', () => {
    const bounce = turn(
      'Mew\n- Glare',
      'Espeon\nAbility: Magic Bounce\n- Splash',
      'Glare at Espeon, Splash / Splash, Splash',
    );
    const [thrown, returned] = bounce.filter(({ title }) => title === 'Glare').map(({ columns }) => columns[0].told);
    expect(thrown).toEqual({ failures: [expect.stringMatching(/^uses Glare \(Magic Bounce/)] });
    expect(returned.effects[0]).toMatch(/^is paralyzed/);

    const spiky = turn(
      'Garchomp\n- Tackle',
      'Chesnaught\n- Spiky Shield',
      'Tackle at Chesnaught, Splash / Spiky Shield, Splash',
    );
    expect(told(spiky, 'Tackle', 'Garchomp')).toEqual({ failures: [expect.stringContaining('Spiky Shield')] });
  });
});

it('shows every event of a random battle once, with the HP that the battle has', () => {
  const battles = Object.values(SAMPLE_TEAMS)
    .slice(0, 2)
    .map((teams) => gen9.battle(...teams, { format: 'doubles', seed: 1 }));
  const property = fc.property(fc.nat(), fc.constantFrom(...battles), (seed, battle) => {
    const { start, choices } = battle.playout({ seed, policy: 'random', maxTurns: 30 });
    const events = [...start.opening().events];
    const turnEnds = choices.flatMap((pair) => {
      events.push(...start.trace(...pair).events);
      return start.snapshot().next === 'switch' ? [] : { at: events.length - 1, snapshot: start.snapshot() };
    });
    const acts = actsIn(events);
    const outer = acts.filter(({ span }) => !acts.some((other) => other.span[0] < span[0] && span[1] <= other.span[1]));
    const showing = (index) => outer.filter(({ span }) => span[0] <= index && index <= span[1]).length;
    expect(events.filter((event, index) => narrateEvent(event) && showing(index) !== 1)).toEqual([]);
    expect(acts.filter(({ kind }) => kind === 'move').length).toBeGreaterThanOrEqual(
      events.filter(({ type }) => type === 'move').length,
    );
    for (const { at, snapshot } of turnEnds) {
      const { field } = outer.findLast(({ span }) => span[0] < at);
      for (const player of ['p1', 'p2']) {
        const shown = field
          .filter((each) => each.player === player && each.movement !== 'leaves')
          .map(({ history }) => history.at(-1).hp);
        const actual = snapshot[player].team.filter(({ pos }) => pos !== undefined).map(({ hp }) => hp);
        expect(shown.filter(Boolean).sort()).toEqual(actual.sort());
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
