import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { createGen9, Fleet } from '../../js/gen9/index.ts';
import { gen9, member, mon, playRandomly, stage } from './fixtures.ts';
import { storyBattle } from './random-story.ts';

const battleOf = (p1, p2, options = {}) => gen9.battle(p1.map(mon), p2.map(mon), { seed: 1, ...options });
const said = (trace) => trace.events.map(({ message }) => message.text).filter(Boolean);
const second = (set = {}) => ({ ...set, trainer: 2 });
const DOUBLES = { format: 'doubles' };

describe('a set that enters hurt', () => {
  it('keeps its HP, status and PP, and its ability still plays', () => {
    const battle = battleOf([{ ability: 'Intimidate', hp: 50, status: 'brn', pp: [3] }], [{ ability: 'Drizzle' }]);
    expect(member(battle, 'p1')).toMatchObject({ hp: 50, status: 'brn', pp: [3] });
    expect([member(battle, 'p2').boosts, battle.snapshot().weather]).toEqual([{ atk: -1 }, 'raindance']);
    expect(battle.opening().lines).toContain('|switch|p1a: Mew|Mew|50/341 brn');
  });

  it('gives way as the lead if it has fainted, at team preview too', () => {
    const team = [{ hp: 0 }, { species: 'Eevee' }];
    expect(member(battleOf(team, [{}]), 'p1', 1).pos).toBe(0);
    const previewed = battleOf(team, [{}], { teamPreview: true });
    previewed.step('team 12', 'team 1');
    expect(member(previewed, 'p1', 1).pos).toBe(0);
    expect(battleOf(team, [{}], { bring: 1 }).step('team 1', 'team 1')).toBe('p2');
  });

  it('sleeps for a drawn time unless it is given one', () => {
    const turnsOf = (set, seed) => battleOf([{ status: 'slp', ...set }], [{}], { seed }).party('p1')[0].statusTurns;
    expect(new Set(Array.from({ length: 30 }, (_, seed) => turnsOf({}, seed)))).toEqual(new Set([2, 3, 4]));
    expect(turnsOf({ statusTurns: 1 }, 1)).toBe(1);
  });

  it.each([
    [{ hp: 342 }, 'Mew has at most 341 HP, not 342'],
    [{ hp: 0 }, 'every Pokémon has fainted'],
    [{ pp: [65] }, 'at most 64 PP'],
    [{ pp: [1, 1] }, 'pp'],
    [{ status: 'sad' }, 'status'],
    [{ level: 256 }, 'level'],
  ])('refuses %j', (set, message) => expect(() => battleOf([set], [{}])).toThrow(message));

  it('keeps the gender that was drawn for it', () => {
    const genders = Array.from(
      { length: 12 },
      (_, seed) => battleOf([{ species: 'Pikachu' }], [{}], { seed }).party('p1')[0].gender,
    );
    expect(new Set(genders)).toEqual(new Set(['M', 'F']));
  });

  it('comes out as a set for the next battle, in its own forme and with its own moves', () => {
    const battle = battleOf(
      [{ species: 'Ditto', item: 'Sitrus Berry', moves: ['Transform'], hp: 100, status: 'tox' }, { hp: 0 }],
      [{ moves: ['Memento', 'Splash'] }],
    );
    battle.step('move 1', 'move 2');
    battle.step('move 2', 'move 1');
    const party = battle.party('p1');
    expect(party).toMatchObject([
      { species: 'Ditto', item: '', moves: ['Transform'], pp: [15], status: 'psn' },
      { hp: 0 },
    ]);
    expect(gen9.battle(party, [mon()]).party('p1')).toEqual(party);
  });
});

describe('levels above 100', () => {
  it('have stats that do not wrap', () => {
    const battle = battleOf([{ level: 255, nature: 'Adamant', moves: ['Seismic Toss', 'Tackle'] }], [{ level: 255 }]);
    // (2 * 100 + 31) * 2.55 + 5 = 594, and 653 with the nature. The formula gives 104 * 40 * 653 / 594 / 50 + 2.
    expect(battle.damage({ move: 'Tackle' }).targets[0].rolls.at(-1)).toBe(93);
    expect(battle.damage({ move: 'Seismic Toss' }).targets[0]).toMatchObject({
      maxHp: 854,
      rolls: Array(16).fill(255),
    });
    const strong = battleOf([{ species: 'Kartana', level: 255, moves: ['Tackle'] }], [{ level: 255 }]);
    expect(strong.damage({ move: 'Tackle' }).targets[0].rolls.at(-1)).toBe(143);
  });

  it.each([
    [{}, 'p1'],
    [{ trickroom: 3 }, 'p2'],
  ])('keep the order of great speeds in %j', (field, first) => {
    const team = [mon({ species: 'Regieleki', level: 255, item: 'Choice Scarf', boosts: { spe: 6 } })];
    const battle = stage([], [{ level: 255 }], { field, p1: { team, conditions: { tailwind: 3 } } });
    expect(battle.trace('move 1', 'move 1').flags[0].pokemon.player).toBe(first);
  });
});

describe('one against two', () => {
  it('is a team of one in doubles', () => {
    const battle = battleOf([{ moves: ['Earthquake'] }], [{}, { moves: ['Surf'] }], DOUBLES);
    expect(battle.choices('p1')).toEqual(['move 1, pass', 'move 1 terastallize, pass']);
    const { flags } = battle.trace('move 1', 'move 1, move 1');
    expect(flags.filter(({ move }) => move === 'Earthquake')).toHaveLength(2);
    expect(JSON.parse(JSON.stringify(battle)).p1.team).toHaveLength(1);
  });

  it('sends out one at a time from a whole team with the option alone', () => {
    const team = [{ moves: ['Memento'] }, {}, {}, {}, {}, { species: 'Eevee', moves: ['Revival Blessing'] }];
    const battle = battleOf(team, [{}, {}], { ...DOUBLES, alone: 'p1' });
    battle.step('move 1 1', 'move 1, move 1');
    expect(battle.choices('p1')).toEqual([2, 3, 4, 5, 6].map((number) => `switch ${number}, pass`));
    battle.step('switch Eevee', '');
    battle.step('move 1', 'move 1, move 1');
    expect(battle.choices('p1')).toEqual(['switch 6, pass']);
    expect(battle.snapshot().p1.team.filter(({ pos }) => pos !== undefined)).toMatchObject([{ species: 'eevee' }]);
  });
});

describe('two trainers on a side', () => {
  const six = (species) =>
    Array.from({ length: 6 }, (_, index) =>
      mon({ species, name: `${species} ${index + 1}`, moves: ['Memento', 'Splash'] }),
    );
  const twelve = () => gen9.battle([mon(), mon()], gen9.partners(six('Eevee'), six('Ditto')), { ...DOUBLES, seed: 1 });

  it('each switch within their own party, counted from their own lead', () => {
    const battle = twelve();
    const { events } = battle.trace('move 1, move 1', 'switch 6, switch 6');
    const entrants = events.filter(({ type }) => type === 'switch').map(({ pokemon }) => pokemon);
    expect(entrants).toMatchObject([
      { name: 'Eevee 6', member: 5, position: 0 },
      { name: 'Ditto 6', member: 11, position: 1 },
    ]);
    expect(() => battle.step('move 1, move 1', 'switch Ditto 2, move 2')).toThrow('no Pokémon');
    expect(battle.describe('p2', 'switch 2, switch 2')).toBe('Eevee 6: switch to Eevee 2; Ditto 6: switch to Ditto 2');
  });

  it('leave a place empty when its trainer has nobody left, and lose only when both have', () => {
    const battle = twelve();
    for (let fallen = 1; fallen <= 6; fallen++) {
      battle.step('move 1, move 1', 'move 2, move 1 1');
      if (fallen < 6) battle.step('', `pass, switch ${fallen + 1}`);
    }
    expect([battle.result, battle.snapshot().next]).toEqual([null, 'move']);
    expect(battle.choices('p2').every((choice) => choice.endsWith(', pass'))).toBe(true);
    expect(battle.party('p2').map(({ hp }) => hp > 0)).toEqual([...Array(6).fill(true), ...Array(6).fill(false)]);
  });

  it('each have a Terastallization of their own', () => {
    const battle = battleOf([{}, {}], [{}, second(), second()], DOUBLES);
    battle.clone().step('move 1, move 1', 'move 1 terastallize, move 1 terastallize');
    battle.step('move 1, move 1', 'move 1, move 1 terastallize');
    battle.step('move 1, move 1', 'move 1, switch 2');
    expect(gen9.restore(battle.save()).choices('p2')).toEqual(battle.choices('p2'));
    expect(battle.choices('p2')).toContain('move 1 terastallize, move 1');
    expect(() => battle.step('move 1, move 1', 'move 1, move 1 terastallize')).toThrow('already');
  });

  it('keep Beat Up, Illusion, Roar and Ally Switch to one party', () => {
    const own = { ability: 'Illusion', moves: ['Beat Up', 'Ally Switch'] };
    const sides = [
      [own, { species: 'Eevee' }, second(), second({ species: 'Ditto' }), second()],
      [{ moves: ['Roar', 'Splash'] }, {}],
    ];
    const battle = battleOf(...sides, DOUBLES);
    expect(battle.opening().lines).toContain('|switch|p1a: Eevee|Eevee, M|341/341');
    expect(battle.clone().trace('move 1 1, move 1', 'move 2, move 1').lines).toContain('|-hitcount|p2a: Mew|2');
    battle.step('move 2, move 1', 'move 1 1, move 1');
    expect(battle.snapshot().p1.team.map(({ pos }) => pos)).toEqual([undefined, 0, 1, undefined, undefined]);
  });

  it.each([
    [[{}, second()], {}, 'two trainers need the format "doubles"'],
    [[second(), {}], DOUBLES, "the first trainer's Pokémon come first"],
    [[{}, ...Array(7).fill(second())], DOUBLES, 'seventh'],
    [[{}, second()], { ...DOUBLES, teamPreview: true }, 'team preview'],
  ])('refuse an impossible side (%#)', (team, options, message) =>
    expect(() => battleOf([{}, {}], team, options)).toThrow(message),
  );
});

describe('the bag', () => {
  const withBag = (bag, team, options = {}) => battleOf(team, [{}, {}], { bag: { p1: bag }, ...options });

  it('lists only the uses that would do something, and spends the item before any move', () => {
    const battle = battleOf([{ hp: 10 }, { hp: 300, name: 'Kit' }, {}], [{ moves: ['Extreme Speed'] }], {
      bag: { p1: { 'hyper potion': 1, Revive: 1 } },
    });
    expect(battle.choices('p1').filter((choice) => choice.startsWith('item'))).toEqual([
      'item Hyper Potion 1',
      'item Hyper Potion 2',
    ]);
    expect(battle.describe('p1', 'item hyper potion kit')).toBe('use Hyper Potion on Kit');
    expect(said(battle.trace('item Hyper Potion', 'move 1')).slice(0, 3)).toEqual([
      'Player 1 uses the Hyper Potion!',
      'Mew regains HP.',
      'Mew uses Extreme Speed!',
    ]);
    expect(battle.bag('p1')).toEqual({ 'Hyper Potion': 0, Revive: 1 });
    expect(() => battle.step('item Hyper Potion', 'move 1')).toThrow('there is no Hyper Potion left');
  });

  it.each([
    ['Potion 2', { hp: 100 }, { hp: 120 }],
    ['Sitrus Berry 2', { hp: 100 }, { hp: 185 }],
    ['Full Restore 2', { hp: 1, status: 'tox' }, { hp: 341, status: '' }],
    ['Awakening 2', { status: 'slp' }, { status: '' }],
    ['Revive 2', { hp: 0 }, { hp: 170 }],
    ['Max Revive 2', { hp: 0 }, { hp: 341 }],
    ['Ether 2 Growl', { moves: ['Splash', 'Growl'], pp: [0, 1] }, { pp: [0, 11] }],
    ['Max Elixir 2', { moves: ['Splash', 'Growl'], pp: [0, 1] }, { pp: [64, 64] }],
  ])('has %s', (use, before, after) => {
    const battle = withBag({ [use.split(' 2')[0]]: 1 }, [{}, before]);
    battle.step(`item ${use}`, 'move 1');
    expect(battle.party('p1')[1]).toMatchObject(after);
  });

  it('has the X items, Dire Hit and Guard Spec., for the field only', () => {
    const battle = withBag({ 'X Sp. Atk': 4, 'Dire Hit': 2, 'Guard Spec.': 2 }, [{}, {}]);
    expect(() => battle.step('item X Sp. Atk 2', 'move 1')).toThrow('no effect');
    for (const item of ['X Sp. Atk', 'x sp atk', 'X Sp. Atk 1', 'Dire Hit', 'Guard Spec.'])
      battle.step(`item ${item}`, 'move 1');
    expect(battle.position().p1).toMatchObject({
      conditions: { mist: 4 },
      team: [{ boosts: { spa: 6 }, volatiles: { focusenergy: true } }, {}],
    });
    expect(battle.choices('p1').filter((choice) => choice.startsWith('item'))).toEqual([]);
  });

  it("takes a game's own items, and heals through Heal Block", () => {
    const bag = { p1: { 'Moon Tea': { like: 'Potion', cures: ['confusion'], boosts: { spe: 1 } } } };
    const battle = stage([{ hp: 1, volatiles: { confusion: { turns: 3 }, healblock: { turns: 2 } } }], [{}], { bag });
    battle.step('item Moon Tea', 'move 1');
    expect(battle.position().p1.team[0]).toMatchObject({ hp: 21, boosts: { spe: 1 } });
    expect(Object.keys(battle.position().p1.team[0].volatiles)).toEqual(['healblock']);
  });

  it('in doubles, shares the last of an item, keeps one with nothing left to do, and refills an empty place', () => {
    const battle = withBag({ Potion: 1, Revive: 2 }, [{ hp: 1 }, { hp: 1 }, { hp: 0 }], DOUBLES);
    expect(() => battle.step('item Potion 1, item Potion 2', 'move 1, move 1')).toThrow('only one');
    expect(said(battle.trace('item Revive 3, item Revive 3', 'move 1, move 1')).join()).toContain('stays in the bag');
    expect(battle.bag('p1').Revive).toBe(1);
    const short = withBag({ Revive: 1 }, [{}, { hp: 0 }], DOUBLES);
    short.step('item Revive 2', 'move 1, move 1');
    expect(member(short, 'p1', 1)).toMatchObject({ pos: 1, hp: 170 });
  });

  it("cures a game's own status, which a party carries in and out", async () => {
    const engine = await createGen9({ content: { statuses: { Petrified: {} } } });
    const bag = { p1: { 'Full Heal': 1, Chisel: { cures: ['Petrified'] } } };
    const party = engine.battle([mon({ status: 'petrified' })], [mon()]).party('p1');
    const battle = engine.battle(party, [mon()], { bag });
    expect(battle.choices('p1').filter((choice) => choice.startsWith('item'))).toEqual(['item Chisel 1']);
    battle.step('item Chisel', 'move 1');
    expect(battle.party('p1')[0].status).toBe('');
  });

  it('is closed to a Pokémon that is locked in', () => {
    const battle = withBag({ 'X Attack': 1 }, [{ moves: ['Outrage'] }]);
    battle.step('move 1', 'move 1');
    expect(() => battle.step('item X Attack', 'move 1')).toThrow('no free choice');
  });

  it.each([
    [{ Potoin: 1 }, 'Potion'],
    [{ Potion: -1 }, 'bag.p1["Potion"]'],
    [{ Potion: 1, potion: 2 }, 'twice'],
    [{ Tea: { cures: ['sad'] } }, 'cures'],
    [{ Tea: { count: 2 } }, 'does nothing'],
    [{ 'Tea, hot': { heal: 1 } }, 'a name is'],
    [{ Tea: { ball: true, heal: 1 } }, 'nothing else'],
    [Object.fromEntries(Array.from({ length: 65 }, (_, index) => [`Tea${index}`, { heal: 1 }])), 'at most 64'],
  ])('refuses a bad bag (%#)', (bag, message) => expect(() => withBag(bag, [{}])).toThrow(message));
});

describe('a wild battle', () => {
  const wild = (own, foe, options = {}) => battleOf([own, {}], [foe], { wild: true, ...options });
  const SLOW = { species: 'Shuckle' };

  it('is left at once by the faster, a Ghost, Run Away or a Poké Doll', () => {
    for (const own of [{ species: 'Jolteon' }, { species: 'Dusclops' }, { ...SLOW, ability: 'Run Away' }]) {
      const battle = wild(own, { moves: ['Extreme Speed'] });
      expect([battle.step('run', 'move 1'), battle.ending, battle.party('p2')[0].pp]).toEqual(['tie', 'ran', [8]]);
    }
    const battle = wild(SLOW, { ability: 'Shadow Tag' }, { bag: { p1: { 'Poke Doll': 1 } } });
    expect(() => battle.step('run', 'move 1')).toThrow('trapped');
    battle.step('item Poké Doll', 'move 1');
    expect(battle.ending).toBe('ran');
  });

  it('is left by the slower with odds that rise with each attempt', () => {
    // Speeds of 46 and 236 give 46 * 128 / 236 = 24 in 256, and then 30 more.
    const chance = (turns) =>
      gen9.odds(wild(SLOW, {}), Array(turns).fill(['run', 'move 1'])).outcomes.find(({ result }) => result === 'tie').p;
    expect(chance(1)).toBeCloseTo(24 / 256, 12);
    expect(chance(2)).toBeCloseTo(1 - (232 / 256) * (202 / 256), 12);
  });

  it('asks the game about a ball, and goes on if it fails', () => {
    const battle = wild({}, { moves: ['Growl'] }, { bag: { p1: { 'Great Ball': 2 } } });
    battle.step('item Great Ball', 'move 1');
    expect([battle.snapshot().next, battle.choices('p1'), battle.choices('p2')]).toEqual([
      'ball',
      ['broke free', 'caught'],
      [''],
    ]);
    expect(() => battle.step('pass', '')).toThrow('"caught" or "broke free"');
    expect([battle.suggest('p1', 'greedy'), battle.suggest('p1', 'search:20')]).toEqual(['broke free', 'broke free']);
    const caught = gen9.restore(battle.save());
    expect([caught.step('caught', ''), caught.ending, caught.party('p2')[0].hp]).toEqual(['p1', 'caught', 341]);
    expect(said(battle.trace('broke free', '')).slice(0, 2)).toEqual(['Mew breaks free!', 'Mew uses Growl!']);
    expect([battle.turn, battle.bag('p1')]).toEqual([1, { 'Great Ball': 1 }]);
  });

  it('allows no ball at one of two, and none of this against a trainer', () => {
    const bag = { p1: { 'Poké Ball': 1 } };
    expect(() =>
      battleOf([{}], [{}, {}], { ...DOUBLES, wild: true, bag }).step('item Poké Ball', 'move 1, move 1'),
    ).toThrow('lone wild');
    expect(() => battleOf([{}], [{}], { bag }).step('item Poké Ball', 'move 1')).toThrow('lone wild');
    expect(() => battleOf([{}], [{}]).step('run', 'move 1')).toThrow('no running');
    expect(() => battleOf([{}], [{}, {}], { wild: true })).toThrow('no bench');
  });

  it.each([
    [{ moves: ['Roar'] }, {}, 'fled'],
    [{ moves: ['Dragon Tail'], ability: 'No Guard' }, {}, 'fled'],
    [{ moves: ['Roar'], level: 99 }, {}, null],
    [{}, { moves: ['Whirlwind'] }, 'ran'],
    [{}, { moves: ['Teleport'] }, 'fled'],
    [{ moves: ['Super Fang'], ability: 'No Guard' }, { ability: 'Wimp Out', hp: 200 }, 'fled'],
    [{}, { moves: ['U-turn'] }, null],
  ])('with %j against %j ends as %s', (own, foe, ending) => {
    const battle = wild(own, foe);
    battle.step('move 1', 'move 1');
    expect(battle.ending).toBe(ending);
  });
});

it('skips a turn only where that is allowed', () => {
  expect(() => battleOf([{}], [{}]).step('skip', 'move 1')).toThrow('skipping');
  const battle = battleOf([{}], [{ status: 'psn' }], { skipping: true });
  expect(battle.trace('skip', 'skip').flags).toEqual([]);
  expect([battle.turn, member(battle, 'p2').hp]).toEqual([1, 299]);
});

it('turns Megas and Z-moves off, each by itself', () => {
  const team = [{ species: 'Venusaur', item: 'Venusaurite' }, { item: 'Normalium Z' }];
  const offered = (options) =>
    ['mega', 'zmove'].filter((word) =>
      battleOf(team, [{}, {}], { ...DOUBLES, ...options })
        .choices('p1')
        .join()
        .includes(word),
    );
  expect([{}, { megaEvolution: false }, { zMoves: false }].map(offered)).toEqual([
    ['mega', 'zmove'],
    ['zmove'],
    ['mega'],
  ]);
});

describe('a game that runs its own turns', () => {
  it('ends one, so that Protect wears off and poison hurts', () => {
    const battle = battleOf([{ status: 'psn' }], [{}]);
    const tackle = () => battle.resolveMove({ user: 'p2a', move: 'Tackle' }).flags[0].flag;
    battle.resolveMove({ move: 'Protect' });
    expect(tackle()).toBe('protected');
    expect(said(battle.endTurn()).join()).toContain('poison');
    expect([battle.turn, tackle()]).toEqual([1, 'success']);
  });

  it.each([false, true])('doubles Stomping Tantrum after a failure (turn ended: %s)', (ends) => {
    const battle = battleOf([{}], [{ species: 'Garchomp' }]);
    const most = () =>
      battle
        .clone()
        .resolveMove({ move: 'Stomping Tantrum', rolls: { dmg: [0, 0, 0, 0], crit: [65535, 65535, 65535, 65535] } })
        .events.find(({ type }) => type === 'impact').blows[0].damage;
    const usual = most();
    battle.resolveMove({ move: 'Thunder Wave' });
    if (ends) battle.endTurn();
    expect(most() / usual).toBeCloseTo(2, 1);
  });

  it('switches, uses items and replaces the fainted within one turn', () => {
    const battle = battleOf([{ hp: 1 }, { ability: 'Intimidate' }], [{}, {}], { bag: { p1: { Potion: 1 } } });
    battle.resolveChoice({ choice: 'switch 2' });
    battle.resolveChoice({ choice: 'item Potion 2' });
    expect([member(battle, 'p2').boosts, member(battle, 'p1').hp]).toEqual([{ atk: -1 }, 21]);
    expect(() => battle.resolveChoice({ choice: 'move 1' })).toThrow('resolveMove');
    battle.resolveMove({ user: 'p2a', move: 'Memento' });
    expect(() => battle.endTurn()).toThrow('waits for moves');
    battle.step('', 'switch 2');
    expect(battle.turn).toBe(0);
    battle.endTurn();
    expect(battle.turn).toBe(1);
  });
});

describe('any story battle', () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);

  it.each(seeds)('%i lists what is legal, saves whole at each step, and replays', (seed) => {
    const start = storyBattle(gen9, seed);
    for (const battle of playRandomly(start.clone(), 14)) {
      const copy = gen9.restore(battle.save());
      const played = [battle, copy].map((each) => each.playout({ seed, policy: 'random', maxTurns: 2 }).end.snapshot());
      expect(played[1]).toEqual(played[0]);
      for (const player of battle.result ? [] : ['p1', 'p2'])
        expect(battle.choices(player)).toContain(battle.suggest(player, 'random'));
    }
    const { start: from, choices, end } = start.playout({ seed, policy: 'random', maxTurns: 6 });
    const record = JSON.parse(JSON.stringify(gen9.record(from, choices)));
    expect(gen9.replay(record).steps.at(-1).state).toEqual(end.snapshot());
  });

  it.each(seeds)('%i is played by greedy and by search', (seed) => {
    const { end } = storyBattle(gen9, seed).playout({ seed, policy: ['greedy', 'search:10'], maxTurns: 25 });
    expect(end.turn > 0 || end.result !== null).toBe(true);
  });

  it('has search take the medicine that saves it', () => {
    const own = { hp: 1, moves: ['Seismic Toss'], species: 'Snorlax' };
    const battle = battleOf([own], [{ hp: 200, moves: ['Seismic Toss'] }], {
      terastallization: false,
      bag: { p1: { 'Max Potion': 1, 'X Defense': 1 } },
    });
    expect([battle.search('p1', { iterations: 500, seed: 1 }).choice, battle.suggest('p1', 'greedy')]).toEqual(
      Array(2).fill('item Max Potion 1'),
    );
  });

  it('can be copied into an ordinary battle and back, and is refused by a fleet', () => {
    const [plain, story] = [battleOf([{}], [{}]), storyBattle(gen9, 1)];
    expect(plain.clone().copyFrom(story).position()).toEqual(story.position());
    expect(story.clone().copyFrom(plain).position()).toEqual(plain.position());
    expect(() => new Fleet(story, { size: 1 })).toThrow('a fleet has no actions');
  });
});

it('the sample game plays a wild battle and two trainers', () => {
  const input = 'move 3\nitem poké ball\nitem poké ball\n';
  const output = execFileSync(process.execPath, ['samples/gen9/story.mjs', '1'], { input, encoding: 'utf8' });
  expect(output).toMatch(/Psyduck is caught![^]*Two hikers[^]* wins![^]*Your party: .*Psyduck/);
});
