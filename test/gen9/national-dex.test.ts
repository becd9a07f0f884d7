import { describe, expect, test } from 'vitest';
import { expectAgreement } from './differential/expect.ts';
import { observe, stageRule, type Rule } from './moves/rule.ts';
import { gen9, teamOf } from './resolver/scene.ts';

// prettier-ignore
const RULES: Rule[] = [
  ['Mega Evolution', 'changes the forme and the ability', ['Charizard @Charizardite Y: Splash +mega'], { user: { species: 'charizardmegay', ability: 'drought' }, weather: 'sunnyday' }],
  ['Mega Evolution', 'changes the order of the same turn', ['Beedrill @Beedrillite: Tackle +mega', 'Mew: Swift'], { moves: ['Tackle', 'Swift'] }],
  ['Mega Evolution', 'outlasts a switch', ['Gengar @Gengarite: Splash +mega, switch, -', '-', { bench: '- *2, return' }], { user: { species: 'gengarmega' } }],
  ['A Mega Stone', 'cannot be taken from its own species', ['Absol @Absolite: -', 'Knock Off'], { user: { item: 'absolite' } }],
  ['A Mega Stone', 'can be taken from another', ['@Absolite: -', 'Knock Off'], { user: { item: '' } }],
  ['Primal Reversion', 'needs no choice', ['Kyogre @Blue Orb: -'], { user: { species: 'kyogreprimal' }, weather: 'primordialsea' }],
  ['Ultra Burst', 'opens the way to a Z-move', ['Necrozma-Dawn-Wings @Ultranecrozium Z: Splash +ultra, Photon Geyser +zmove', 'Blissey: -'], { moves: ['Light That Burns the Sky', 'Splash'] }],
  ['A Z-move', 'costs the PP of the move that it is made of', ['@Normalium Z: Tackle +zmove'], { moves: ['Breakneck Blitz', 'Splash'], user: { pp: [55, 64] } }],
  ['A Z-move', 'does a quarter through Protect', ['@Normalium Z: Tackle +zmove', 'Protect'], { blows: [32] }],
  ['A Z-move', 'is once a battle', ['@Normalium Z: Tackle +zmove *2'], { moves: ['Tackle', 'Splash'] }],
  ['A Z-powered status move', 'adds its own effect', ['@Normalium Z: Splash +zmove'], { user: { boosts: { atk: 3 } } }],
  ['Z-Parting Shot', 'heals who comes in', ['@Darkinium Z: switch, -, Parting Shot +zmove', 'Seismic Toss, - *2', { bench: '-, return' }], { bench: { lost: 0 } }],
];

test.each(RULES)('%s %s', (name, _rule, battle, upshot) => {
  const record = stageRule(name, battle);
  expect(observe(gen9, record)).toMatchObject(upshot);
  expectAgreement(record);
});

describe('choices', () => {
  const start = (team: string, options = {}) =>
    gen9.battle(teamOf(team) as never, 'Snorlax\n- Splash\n\nMew\n- Splash', { seed: 1, ...options });

  test.each([
    ['Charizard @Charizardite X: Ember', ['move 1 mega', 'move 2 mega']],
    ['Charizard @Firium Z: Ember', ['move 1 zmove']],
    ['Necrozma-Dusk-Mane @Ultranecrozium Z', ['move 1 ultra']],
    ['Charizard @Gengarite', ['move 1 terastallize']],
    ['Groudon @Red Orb', []],
  ])('%s may add %j', (team, choices) => {
    expect(
      start(team)
        .choices('p1')
        .filter((choice) => /[a-z]$/.test(choice)),
    ).toEqual(choices);
  });

  test('Rayquaza needs only Dragon Ascent, where the format allows it', () => {
    expect(start('Rayquaza: Dragon Ascent', { megaRayquaza: true }).choices('p1')).toContain('move 1 mega');
  });

  test('two partners cannot both Mega Evolve, but one may as the other uses a Z-move', () => {
    const both = (partner: string) =>
      start(`Absol @Absolite & ${partner}`, { format: 'doubles' })
        .choices('p1')
        .filter((choice) => /mega, .*[a-z]$/.test(choice));
    expect(both('Gengar @Gengarite')).toEqual([]);
    expect(both('Gengar @Normalium Z')).toEqual(['move 1 mega, move 1 zmove']);
  });

  test.each([
    ['move 1 dynamax', /Dynamax/],
    ['move 1 mega', /Mega/],
    ['move 1 zmove', /Z-/],
  ])('%s is refused by name', (choice, reason) => {
    expect(() => start('Mew').step(choice, 'move 1')).toThrow(reason);
  });

  test('so are a Max Move and a Gigantamax forme', () => {
    expect(() => start('Mew: Max Flare')).toThrow(/Dynamax/);
    expect(() => start('Charizard-Gmax')).toThrow(/Dynamax/);
  });
});

describe('a paste', () => {
  test.each([
    ['Charizard-Mega-Y @ Charizardite Y', { species: 'charizard', ability: 'blaze' }],
    ['Charizard-Mega-Y @ Charizardite Y\nAbility: Solar Power', { species: 'charizard', ability: 'solarpower' }],
    ['Charizard-Mega-Y @ Leftovers', { species: 'charizardmegay', ability: 'drought' }],
  ])('of %j starts as %j', (lines, member) => {
    expect(gen9.battle(`${lines}\n- Ember`, 'Mew\n- Splash').snapshot().p1.team[0]).toMatchObject(member);
  });

  const lossTo = (lines: string) => {
    const battle = gen9.battle(`Mew\n${lines}`, 'Forretress\n- Splash', { seed: 1 });
    const { events } = battle.trace('move 1', 'move 1', { rolls: {} });
    return events.flatMap((event) => (event.type === 'impact' ? event.blows[0].damage : []))[0];
  };

  test.each([
    '- Hidden Power [Fire]',
    '- Hidden Power Fire',
    '- hiddenpowerfire',
    'Hidden Power: Fire\n- Hidden Power',
    'IVs: 30 Atk / 30 SpA / 30 Spe\n- Hidden Power',
  ])('has a Fire move in %j', (lines) => expect(lossTo(lines)).toBeGreaterThan(3 * lossTo('- Hidden Power')));

  test('sets the power of Return and Frustration', () => {
    expect(lossTo('Happiness: 0\n- Frustration')).toBe(lossTo('- Return'));
    expect(lossTo('Happiness: 0\n- Return')).toBe(lossTo('- Frustration'));
  });
});

describe('the calculator', () => {
  const query = { attacker: 'Mew', defender: 'Blissey' };

  test('takes Hidden Power with its type', () => {
    expect(gen9.damage({ ...query, move: 'Hidden Power [Ice]' })).toMatchObject({ move: 'Hidden Power', type: 'Ice' });
  });

  test('makes only the first use a Z-move', () => {
    const [plain, powered] = [false, true].map((zMove) => gen9.damage({ ...query, move: 'Tackle', zMove }).targets[0]);
    expect(powered.rolls[0]).toBeGreaterThan(2 * plain.rolls[0]);
    expect(3 * powered.rolls[0]).toBeGreaterThan(powered.hp);
    expect(powered.knockout[2]).toBeLessThan(0.2);
  });

  test('aims Outrage at the defender in doubles', () => {
    expect(gen9.damage({ ...query, move: 'Outrage', format: 'doubles' }).targets).toHaveLength(1);
  });

  test('lets the query overrule the weather of a Primal Reversion', () => {
    const primal = { attacker: 'Groudon @ Red Orb', defender: 'Mew', move: 'Ember' };
    expect([gen9.damage(primal).weather, gen9.damage({ ...primal, weather: '' }).weather]).toEqual([
      'desolateland',
      '',
    ]);
  });

  test('refuses a Z-move by its own name', () => {
    expect(() => gen9.damage({ ...query, move: 'Gigavolt Havoc' })).toThrow(/name the move that it is made of/);
  });
});
