import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGen9 } from '../../js/gen9/index.ts';
import { teamOf } from '../gen9/resolver/scene.ts';

const content = JSON.parse(readFileSync('samples/gen9/six-fields.json', 'utf8'));
const gen9 = await createGen9({ content });

/** Plays turns, each `p1's choice / p2's`, with calm luck unless rolls are given. */
function on(startingField: string, p1: string, p2: string, turns: string[] = ['move 1 / move 1'], rolls = {}) {
  const format = turns[0]?.includes(',') ? 'doubles' : 'singles';
  const battle = gen9.battle(teamOf(p1), teamOf(p2), { format, seed: 1, ...(startingField && { startingField }) });
  const traces = [battle.opening(), ...turns.map((turn) => battle.trace(...turn.split(' / '), { rolls, draws: true }))];
  const { p1: own, p2: other, field, weather } = battle.snapshot();
  const last = traces.at(-1);
  return {
    battle,
    last,
    field,
    weather,
    side: own.conditions,
    user: own.team[0],
    foe: other.team[0],
    said: last.events.filter(({ type }) => type === 'message').map(({ message }) => message.text),
    flags: last.flags.filter(({ pokemon }) => pokemon.player === 'p1').map(({ flag }) => flag),
    dealt: last.events.find(({ type }) => type === 'impact')?.blows[0].damage,
    accuracy: last.draws.find(({ purpose }) => purpose === 'accuracy')?.threshold ?? 100,
    volatiles: (player: 'p1' | 'p2') => Object.keys(battle.position()[player].team[0].volatiles ?? {}),
  };
}
const again = (times: number) => Array(times).fill('move 1 / move 1');
const ratio = (field: string, p1: string, p2: string) => on(field, p1, p2).dealt / on('', p1, p2).dealt;

describe('Orchard', () => {
  test('says its message as it starts', () => {
    expect(on('Orchard', 'Mew', 'Snorlax', []).said).toEqual(['Blossom drifts between the trees.']);
  });

  test('strengthens two types from the ground, and says so once', () => {
    expect(ratio('Orchard', 'Mew: Leaf Storm', 'Snorlax')).toBeCloseTo(1.3, 1);
    expect(ratio('Orchard', 'Noivern: Leaf Storm', 'Snorlax')).toBe(1);
    expect(ratio('Orchard', 'Mew: Surf', 'Snorlax')).toBe(1);
    const spread = on('Orchard', 'Mew: Razor Leaf & Mew', 'Snorlax & Lapras', ['move 1, move 1 / move 1, move 1']);
    expect(spread.said).toEqual(['The orchard lends its strength!']);
  });

  test('sets accuracy by a flag, and scales it by a custom condition', () => {
    expect(on('Orchard', 'Mew: Sleep Powder', 'Snorlax').accuracy).toBe(100);
    const dusted = on('Orchard', 'Mew: Gust', 'Snorlax: Pound');
    expect([dusted.volatiles('p2'), dusted.accuracy]).toEqual([['pollendust'], 75]);
    expect(
      on('Orchard', 'Mew: Gust', 'Snorlax', ['move 1 / move 1', 'move 2 / move 1', 'move 2 / move 1']).volatiles('p2'),
    ).toEqual([]);
  });

  test('burns on the second Fire attack, unless it rains', () => {
    const once = on('Orchard', 'Mew: Ember', 'Snorlax');
    expect([once.field, once.battle.position().customFieldCounters]).toEqual([['orchard'], { heat: 1 }]);
    expect(on('Orchard', 'Mew: Ember', 'Snorlax', again(2)).field).toEqual(['cinders']);
    expect(on('Orchard', 'Mew: Ember', 'Snorlax [Drizzle]', again(2)).field).toEqual(['orchard']);
    expect(on('Orchard', 'Mew: Ember', 'Snorlax [Flash Fire]', again(2)).field).toEqual(['orchard']);
  });

  test('is what Nature Power, Secret Power, Camouflage and Mimicry take after', () => {
    expect(on('Orchard', 'Mew: Nature Power', 'Snorlax').last.lines.join()).toContain('Grav Apple');
    expect(on('Orchard', 'Mew: Secret Power', 'Snorlax', again(1), { sec: 0 }).volatiles('p2')).toEqual(['pollendust']);
    expect(on('Orchard', 'Mew: Camouflage', 'Snorlax').user.types).toEqual(['Grass']);
    expect(on('Orchard', 'Glasswing [Mimicry]', 'Snorlax').user.types).toEqual(['Grass']);
    expect(on('Orchard', 'Glasswing [Mimicry]: Ember', 'Snorlax', again(2)).user.types).toEqual(['Fire']);
  });

  test('gives way in those to a terrain that is laid over it', () => {
    expect(on('Orchard', 'Mew: Camouflage', 'Snorlax [Misty Surge]').user.types).toEqual(['Fairy']);
  });

  test('sprouts a seed on entry, unless Klutz holds it', () => {
    const sown = on('Orchard', 'Mew @Wander Seed', 'Snorlax [Klutz] @Wander Seed', []);
    expect([sown.user.item, sown.user.boosts, sown.volatiles('p1')]).toEqual(['', { spd: 1 }, ['ingrain']]);
    expect(sown.foe.item).toBe('wanderseed');
  });
});

describe('Cinders', () => {
  test('gives Ground moves a second type', () => {
    expect(ratio('Cinders', 'Mew: Mud Shot', 'Glaceon')).toBe(2);
    expect(ratio('Cinders', 'Mew: Mud Shot', 'Vaporeon')).toBeCloseTo(0.5, 1);
  });

  test('stops some moves in category 1', () => {
    const { last, said } = on('Cinders', 'Mew: Leech Seed', 'Snorlax');
    expect([last.flags[0], said]).toMatchObject([{ flag: 'stoppedByField', category: 1 }, ['Nothing can grow here.']]);
    expect(last.lines).toContain('|-message|Nothing can grow here.');
  });

  test('scorches the grounded each turn, by effectiveness, as nobody’s doing', () => {
    const lost = (foe: string) => on('Cinders', 'Noivern', foe).last.events.find(({ type }) => type === 'damage');
    expect(lost('Snorlax')).toMatchObject({ amount: 14, from: { name: 'Cinders' }, step: 'field' });
    expect(lost('Snorlax').other).toBeUndefined();
    expect(lost('Glaceon').amount).toBe(17);
    expect(lost('Snorlax [Flash Fire]')).toBeUndefined();
  });

  test('burns Grass types as it starts, and is put out by Surf', () => {
    expect(on('Orchard', 'Mew: Ember', 'Gogoat', again(2)).foe.status).toBe('brn');
    expect(on('Cinders', 'Mew: Surf', 'Snorlax').field).toEqual([]);
  });

  test('binds the holder of a seed, even one that has only just come in', () => {
    const { battle } = on('Cinders', 'Mew & Noivern @Wander Seed', 'Noivern', ['switch 2 / move 1']);
    expect(battle.snapshot().p1.team[1]).toMatchObject({ hp: 140, canSwitch: false, boosts: { spe: 2 } });
  });
});

describe('Millpond', () => {
  test('tests each target', () => {
    expect(ratio('Millpond', 'Mew: Thunder', 'Snorlax')).toBeCloseTo(1.5, 1);
    expect(on('Millpond', 'Mew: Thunder', 'Snorlax')).toMatchObject({
      accuracy: 100,
      said: ['The water carries the current to Snorlax!', 'What a splash!'],
    });
    expect(on('Millpond', 'Mew: Thunder', 'Noivern').accuracy).toBe(70);
  });

  test('fails a move against only some targets, in category 2', () => {
    const { flags } = on('Millpond', 'Mew: Heat Wave & Mew', 'Lapras & Snorlax', ['move 1, move 1 / move 1, move 1']);
    expect(flags.slice(0, 3).sort()).toEqual(['fieldProtection', 'success', 'success']);
  });

  test('heals a Water type that is low', () => {
    expect(on('Millpond', 'Mew: Super Fang', 'Vaporeon', again(2)).foe.hp).toBe(52 + 25);
  });

  test('has a seed that changes types and makes a wish', () => {
    const { user, battle } = on('Millpond', 'Mew @Wander Seed', 'Snorlax', []);
    expect([user.types, JSON.stringify(battle.position().p1).includes('wishTurns')]).toEqual([['Water'], true]);
  });
});

describe('Thin Ice', () => {
  const skating = (...moves: number[]) =>
    on(
      'Millpond',
      'Mew: Freeze-Dry, Stomp, Bulldoze',
      'Dondozo',
      moves.map((move) => `move ${move} / move 1`),
    );

  test('covers the pond, with its weather', () => {
    const { field, weather, battle } = skating(1);
    expect([field, weather]).toEqual([['thinice'], 'snowscape']);
    expect(battle.position().customFieldsBeneath).toEqual([{ field: 'Millpond', turns: 0 }]);
  });

  test('cracks by degrees, and gives way to what is beneath', () => {
    expect(skating(1, 2, 2).field).toEqual(['thinice']);
    const { field, weather, said, user } = skating(1, 2, 3);
    expect([field, weather, user.status]).toEqual([['millpond'], '', 'frostnip']);
    expect(said.slice(0, 3)).toEqual(['Mew falls through!', 'Dondozo falls through!', 'The ice gives way!']);
  });

  test('drops nobody in where there is no pond', () => {
    expect(on('Thin Ice', 'Mew: Bulldoze', 'Dondozo', again(2))).toMatchObject({ field: [], user: { status: '' } });
  });

  test('keeps its layers, counters and statuses in a position and a saved battle', () => {
    for (const { battle } of [skating(1, 2), skating(1, 2, 3)]) {
      expect(gen9.fromPosition(battle.position()).position()).toEqual(battle.position());
      expect(gen9.restore(battle.save()).position()).toEqual(battle.position());
    }
  });
});

describe('Sea Fog', () => {
  const called = (waits: number) =>
    on('Orchard', 'Mew: Fog Call', 'Snorlax', ['move 1 / move 1', ...Array(waits).fill('move 2 / move 1')]);

  test('lasts three turns, and leaves the field that it covered', () => {
    expect([0, 1, 2].map((waits) => called(waits).field)).toEqual([['seafog'], ['seafog'], ['orchard']]);
  });

  test('can be blown away', () => {
    expect(on('Orchard', 'Mew: Fog Call', 'Snorlax: Defog').field).toEqual(['orchard']);
  });

  test('lowers accuracy but for some abilities, and never that of a move that cannot miss', () => {
    expect(
      ['Mew: Pound', 'Mew [Keen Eye]: Pound', 'Mew: Swift'].map((p1) => on('Sea Fog', p1, 'Snorlax').accuracy),
    ).toEqual([70, 100, 100]);
  });

  test('hides a Ghost as it enters', () => {
    expect(on('Sea Fog', 'Gengar', 'Snorlax', []).user.boosts).toEqual({ evasion: 1 });
  });

  test('is in the calculator and in exact odds', () => {
    const { battle } = on('Sea Fog', 'Mew: Seismic Toss', 'Snorlax', []);
    expect(gen9.odds(battle, [['move 1', 'move 1']]).outcomes.map(({ p }) => p.toFixed(2))).toEqual(['0.70', '0.30']);
    expect(battle.damage({ user: 'p1a', move: 'Seismic Toss' }).targets[0].accuracy).toBeCloseTo(0.7);
  });
});

describe('Belfry', () => {
  test('changes the type of sound', () => {
    expect(on('Belfry', 'Mew: Hyper Voice', 'Gengar').flags).toEqual(['success']);
  });

  test('tolls on the third sound, waking all and sparing the last HP', () => {
    const { said, foe } = on('Belfry', 'Mew: Growl', 'Snorlax', again(3));
    expect([said, foe.hp]).toEqual([['The great bell tolls!'], 235 - 58]);
    expect(on('Belfry', 'Mew: Growl', 'Shedinja', again(3)).foe.hp).toBe(1);
    expect(
      on('Belfry', 'Mew: Sing, Growl', 'Snorlax', ['move 2 / move 1', 'move 2 / move 1', 'move 1 / move 1']).foe.status,
    ).toBe('');
    expect(on('Belfry', 'Mew [Soundproof]: Growl', 'Snorlax', again(3)).said).toEqual([]);
  });

  test('draws for each Pokémon at the end of the turn', () => {
    const { last, volatiles } = on('Belfry', 'Mew', 'Snorlax', again(1), { chance: 0 });
    expect(last.draws[0]).toMatchObject({ purpose: 'activation', effect: { name: 'Belfry' }, threshold: 10 });
    expect(volatiles('p2')).toEqual(['confusion']);
  });

  test('has a seed that protects', () => {
    expect(on('Belfry', 'Mew @Wander Seed', 'Snorlax: Pound')).toMatchObject({
      side: { safeguard: 1 },
      user: { hp: 175 },
    });
  });
});

test('a custom status wears off, and passes over immune types', () => {
  const nipped = (foe: string, waits: number) =>
    on('Thin Ice', 'Mew: Secret Power', foe, ['move 1 / move 1', ...Array(waits).fill('move 2 / move 1')], { sec: 0 });
  expect([0, 2, 3].map((waits) => nipped('Snorlax', waits).foe.status)).toEqual(['frostnip', 'frostnip', '']);
  expect(nipped('Snorlax', 1).last.lines.at(-3)).toMatch(
    /^\|-damage\|p2a: Snorlax\|\d+\/235 frostnip\|\[from\] frostnip$/,
  );
  expect(nipped('Glaceon', 0).foe.status).toBe('');
});

test('a custom stone Mega Evolves its holder, and stays with it', () => {
  const { user } = on('', 'Glasswing @Glasswingite', 'Snorlax: Knock Off', ['move 1 mega / move 1']);
  expect(user).toMatchObject({ species: 'glasswingmega', ability: 'tintedlens', item: 'glasswingite' });
  expect(on('', 'Mew @Glasswingite', 'Snorlax', []).battle.choices('p1').join()).not.toContain('mega');
});

test('fields given as data never call JavaScript', () => {
  expect(Boolean(gen9.core.scripts)).toBe(false);
});

test.each([
  [{ rules: [{ moves: 'Tackel', power: 2 }] }, 'fields.F.rules[0].moves: "Tackel" is not a Gen 9 move'],
  [{ rules: [{ types: 'Fire' }] }, 'fields.F.rules[0] does nothing'],
  [{ rules: [{ power: 0 }] }, 'use fails'],
  [{ rules: [{ power: 2, if: { chance: 50 } }] }, 'chance'],
  [{ rules: Array(65).fill({ power: 2 }) }, 'room for 64 rules'],
  [{ atStart: [{ become: 'F' }] }, 'become'],
  [{ atEntry: [{ if: { target: { grounded: true } }, heal: 5 }] }, 'target'],
  [{ atEntry: [{ volatile: 'lockedmove' }] }, 'is not a condition that can be added'],
  [{ afterMove: [{ turns: 2 }] }, 'turns needs a field'],
  [{ message: 'two\n|win|lines' }, 'one line'],
  [{ naturePower: 'Nature Power' }, 'calls another'],
])('a field with %j is refused', async (F, message) => {
  await expect(createGen9({ content: { fields: { F } } })).rejects.toThrow(message);
});
