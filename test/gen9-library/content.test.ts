import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGen9, type Content, type Gen9Battle } from '../../js/gen9/index.ts';
import { makeRng, randomRolls } from '../gen9/showdown/rolls.ts';
import { gen9, member, mon, stage, teams } from './fixtures.ts';

const load = (content: Content) => createGen9({ content });
const CALM = { rolls: {} };
const play = (battle: Gen9Battle, p1 = 'move 1', p2 = 'move 1') => battle.trace(p1, p2, CALM);
const top = (engine, query) => engine.damage({ attacker: 'Mew', defender: 'Snorlax', ...query }).targets[0].rolls[15];

describe('data', () => {
  test('adds a type, a species and a move, to one engine only', async () => {
    const engine = await load({
      types: { Sound: { attacking: { Psychic: 2 }, defending: { Normal: 0 } } },
      species: {
        Echobat: {
          types: ['Sound'],
          baseStats: { hp: 100, atk: 100, def: 100, spa: 100, spd: 100, spe: 120 },
          weightKg: 3,
        },
      },
      moves: {
        Shriek: {
          type: 'Sound',
          category: 'special',
          power: 90,
          pp: 10,
          secondary: { chance: 100, boosts: { def: -1 } },
        },
      },
    });
    const battle = engine.battle('echobat\n- shriek', [mon({ moves: ['Tackle'] })]);
    expect(play(battle).flags.map(({ flag }) => flag)).toEqual(['success', 'typeImmunity']);
    expect(member(battle, 'p2').boosts).toEqual({ def: -1 });
    expect(top(engine, { attacker: 'Echobat', defender: 'Mew', move: 'Shriek' })).toBe(
      2 * top(gen9, { defender: 'Mew', move: 'Psychic', attacker: { species: 'Mew' } }) * 2 + 2,
    );
    expect(() => gen9.parseTeam('Echobat\n- Tackle')).toThrow('not a Gen 9 species');
    expect(() => gen9.restore(battle.save())).toThrow('other custom content');
    expect(engine.restore(battle.save()).snapshot()).toEqual(battle.snapshot());
  });

  test('changes a built-in entry only in the fields given', async () => {
    const engine = await load({ moves: { tackle: { power: 80 } }, species: { Snorlax: { baseStats: { hp: 2 } } } });
    expect(top(engine, { move: 'Tackle' })).toBe(top(gen9, { move: 'Strength' }));
    expect(engine.damage({ attacker: 'Mew', defender: 'Snorlax', move: 'Tackle' }).targets[0].maxHp).toBe(145);
    expect(top(gen9, { move: 'Tackle' })).toBeLessThan(top(gen9, { move: 'Strength' }));
  });

  test.each([
    [
      { moves: { 'Big Hit': { type: 'Fyre', category: 'special', power: 1, pp: 1 } } },
      'moves["Big Hit"].type: "Fyre" is not a type',
    ],
    [{ moves: { Hit: { like: 'Tackle', secondary: { chance: 101 } } } }, 'moves.Hit.secondary.chance must be'],
    [{ moves: { Hit: { power: 10 } } }, 'moves.Hit is new, so it needs type and category and pp'],
    [{ moves: { A: { like: 'B' }, B: { like: 'Tackle' } } }, 'moves.A.like: B must be defined first'],
    [{ moves: { Metronome: { flags: { metronome: true } } } }, 'call one another for ever'],
    [{ moves: { 'a|b': { like: 'Tackle' } } }, 'a name is up to 40'],
    [{ species: { Mew: { baseStats: { hp: 256 } } } }, 'species.Mew.baseStats.hp must be'],
    [{ types: { Fire: { attacking: { Water: 3 } } } }, 'types.Fire.attacking.Water must be one of'],
    [
      { types: Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`T${index}`, {}])) },
      'room for 11 new types',
    ],
    [{ abilities: { A: { onSwitchin() {} } } }, 'the nearest is "onSwitchIn"'],
    [{ abilities: { A: { checks: [{ category: 4 }] } } }, 'abilities.A.checks[0].category must be'],
    [{ fields: { F: { changedBy: { Surf: 'G' } } } }, 'fields.F.changedBy: "G" is not a custom field'],
  ])('%j is refused by its path', async (content, message) => {
    await expect(load(content as never)).rejects.toThrow(message);
  });
});

/** The custom battle's names are the plain one's with "Fan" in front. */
function expectSamePlay(plain: Gen9Battle, custom: Gen9Battle, seed: number) {
  const rng = makeRng(`borrowed ${seed}`);
  const shown = (battle: Gen9Battle) => JSON.stringify(battle.snapshot()).replaceAll('"fan', '"');
  while (!plain.result && plain.turn < 30) {
    const choices = [plain.suggest('p1', 'random'), plain.suggest('p2', 'random')] as const;
    const rolls = randomRolls(rng);
    const { lines } = plain.trace(...choices, { rolls });
    custom.trace(...choices, { rolls });
    expect(shown(custom), lines.join('\n')).toBe(shown(plain));
  }
}

describe('borrowing', () => {
  const NAMES = {
    abilities: ['Levitate', 'Intimidate', 'Quark Drive', 'Neutralizing Gas', 'Guts', 'Magic Bounce'],
    items: ['Choice Band', 'Sitrus Berry', 'Air Balloon', 'Life Orb', 'Booster Energy', 'Focus Sash'],
    moves: [
      'Facade',
      'Fly',
      'Spiky Shield',
      'Baton Pass',
      'Counter',
      'Earthquake',
      'Outrage',
      'Toxic',
      'Rollout',
      'Uproar',
      'Solar Beam',
      'Curse',
    ],
  };

  test('plays exactly as what is borrowed', async () => {
    const copies = (names: string[]) => Object.fromEntries(names.map((name) => [`Fan ${name}`, { like: name }]));
    const engine = await load({
      abilities: copies(NAMES.abilities),
      items: copies(NAMES.items),
      moves: copies(NAMES.moves),
    });
    const team = (prefix: string, shift: number) =>
      ['Iron Hands', 'Gengar', 'Snorlax'].map((species, index) => ({
        species,
        ability: prefix + NAMES.abilities[(index + shift) % 6],
        item: prefix + NAMES.items[(2 * index + shift) % 6],
        moves: [0, 1, 2, 3].map((slot) => prefix + NAMES.moves[(4 * index + slot + shift) % 12]),
      }));
    for (let seed = 0; seed < 60; seed++) {
      const [plain, custom] = ['', 'Fan '].map((prefix) =>
        engine.battle(team(prefix, seed), team(prefix, 7 * seed + 1).toReversed(), { seed }),
      );
      expectSamePlay(plain, custom, seed);
    }
  });

  test.each(['singles', 'doubles'] as const)('holds for any ability, item and move, in %s', async (format) => {
    for (let seed = 0; seed < 15; seed++) {
      const sets = teams('wild', format, `borrowed ${seed}`);
      const content = { abilities: {}, items: {}, moves: {} };
      const copy = (section: string, like: string) => {
        const name = like && `Fan ${like.replace(/[()]/g, '')}`;
        if (like) content[section][name] = { like };
        return name;
      };
      const [p1, p2] = sets.map((team) =>
        team.map((set) => ({
          ...set,
          ability: copy('abilities', set.ability),
          item: copy('items', set.item),
          moves: set.moves.map((move) => copy('moves', move)),
        })),
      );
      expectSamePlay(
        gen9.battle(...sets, { format, seed }),
        (await load(content)).battle(p1, p2, { format, seed }),
        seed,
      );
    }
  });

  test('a field keeps a weather in force, and moves change it', async () => {
    const engine = await load(
      JSON.parse(readFileSync(new URL('../../samples/gen9/tide-pack.json', import.meta.url), 'utf8')),
    );
    const battle = engine.battle('Brinewyrm\n- Breaker\n- Splash', [
      mon({ species: 'Blissey', moves: ['Splash', 'Blizzard'], evs: { def: 252 } }),
    ]);
    play(battle);
    expect(battle.snapshot()).toMatchObject({ field: ['hightide'], weather: 'raindance' });
    play(battle, 'move 2', 'move 2');
    for (let turn = 0; turn < 9; turn++) play(battle, 'move 2');
    expect(engine.fromPosition(battle.position()).snapshot()).toMatchObject({
      field: ['seaice'],
      weather: 'snowscape',
    });

    const tidal = engine.battle([mon()], [mon()], { startingField: 'High Tide' });
    expect(tidal.opening().lines.join()).toContain('High Tide');
    for (let turn = 0; turn < 5; turn++) play(tidal);
    expect(tidal.snapshot()).toMatchObject({ field: [], weather: '' });
  });
});

describe('callbacks', () => {
  test.each([0, 1, 2, 3] as const)('fail a move in category %i with their own flag', async (category) => {
    for (const doublesTantrum of [true, false]) {
      const engine = await load({
        moves: {
          Dud: { like: 'Tackle', checks: [{ category, flag: 'damp squib', doublesTantrum, fails: () => true }] },
        },
      });
      const battle = stage([{ moves: ['Dud'] }], [{ level: 50 }], {}, engine);
      expect(play(battle).flags[0]).toMatchObject({ flag: 'damp squib', category });
      expect(member(battle, 'p1').pp).toEqual([category ? 55 : 56]);
      const tantrum = (one: Gen9Battle) => one.damage({ move: 'Stomping Tantrum' }).targets[0].rolls[15];
      expect(tantrum(battle) > 1.9 * tantrum(stage([{}], [{ level: 50 }]))).toBe(doublesTantrum);
    }
  });

  test("change a move's type, priority, accuracy, power and damage, and a stat", async () => {
    const engine = await load({
      abilities: {
        Chill: { modifyType: ({ move }) => (move.type === 'Normal' ? 'Ice' : undefined) },
        Hasty: { modifyPriority: ({ move }) => (move.has('contact') ? 1 : 0) },
        Blur: { modifyAccuracyTaken: () => 0.5, breakable: true },
        Might: { modifyStat: ({ stat }) => (stat === 'atk' ? 2 : 1) },
      },
      items: { Knuckles: { modifyPower: () => 2 }, Pillow: { modifyDamageTaken: () => 0.5 } },
    });
    const damage = (attacker, defender = {}) =>
      engine.damage({ attacker: mon(attacker), defender: mon(defender), move: 'Tackle' });
    expect(damage({ ability: 'Chill' }).type).toBe('Ice');
    expect(
      [{}, { ability: 'Mold Breaker' }].map((user) => damage(user, { ability: 'Blur' }).targets[0].accuracy),
    ).toEqual([0.5, 1]);
    const rolls = (...sets) => damage(sets[0], sets[1]).targets[0].rolls[15];
    expect([
      rolls({}),
      rolls({ ability: 'Might' }),
      rolls({ item: 'Knuckles' }),
      rolls({}, { item: 'Pillow' }),
    ]).toEqual([35, 69, 69, 17]);
    const slow = stage([{ level: 5, ability: 'Hasty', moves: ['Tackle'] }], [{}], {}, engine);
    expect(play(slow).flags[0].pokemon.player).toBe('p1');
  });

  test('act on switch-in, after a hit and at the end of a turn, and keep state that is saved', async () => {
    const engine = await load({
      abilities: {
        Cocoon: {
          onSwitchIn: ({ self, battle }) => {
            for (const foe of self.foes) foe.boost({ spe: -1 });
            battle.setTerrain('grassyterrain');
          },
          onHitTaken: ({ user, damage }) => void (user.damage(damage) && user.inflict('par')),
          onEndOfTurn(context) {
            if (++context.state === 2) context.self.changeForme('Volcarona', { permanent: true });
            context.self.heal(context.self.maxHp);
          },
        },
      },
    });
    const battle = engine.battle([mon({ species: 'Larvesta', ability: 'Cocoon' })], [mon({ moves: ['Seismic Toss'] })]);
    expect(member(battle, 'p2').boosts).toEqual({ spe: -1 });
    expect(play(battle).lines).toContain('|-damage|p2a: Mew|241/341|[from] ability: Cocoon|[of] p1a: Larvesta');
    expect([member(battle, 'p1').hp, member(battle, 'p2').status, battle.snapshot().terrain]).toEqual([
      251,
      'par',
      'grassyterrain',
    ]);
    for (const copy of [battle.clone(), engine.restore(battle.save()), engine.fromPosition(battle.position())]) {
      play(copy);
      expect(member(copy, 'p1').species).toBe('volcarona');
    }
  });

  test("draw on the battle's own luck, so that odds hold", async () => {
    const engine = await load({
      items: { Dice: { onEndOfTurn: ({ self, battle }) => void (battle.chance(1, 6) && self.damage(1)) } },
    });
    const { outcomes } = engine.odds(stage([{ item: 'Dice' }], [{ level: 50 }], {}, engine), [['move 1', 'move 1']]);
    expect(outcomes.map(({ p, p1 }) => [p, p1.hp])).toEqual([
      [5 / 6, 341],
      [1 / 6, 340],
    ]);
  });

  test('are not called, or listened for, in a battle that has none', async () => {
    const engine = await load({ abilities: { Loud: { onEndOfTurn: () => expect.unreachable() } } });
    const [plain, custom] = [gen9, engine].map((one) => one.battle([mon()], [mon()], { seed: 1 }));
    for (const battle of [plain, custom]) play(battle);
    expect(custom.state).toEqual(plain.state);
  });

  describe('that misbehave leave the battle as it was', () => {
    let kept;
    const misdeeds: [string, (context, battle: Gen9Battle) => unknown, string][] = [
      ['throwing', () => JSON.parse('{'), 'JSON'],
      ['stepping the battle', (_, battle) => battle.step('move 1', 'move 1'), 'cannot use the engine'],
      ['cloning it', (_, battle) => battle.clone(), 'cannot use the engine'],
      ['hiding the refusal', (_, battle) => expect(() => battle.position()).toThrow(), 'cannot use the engine'],
      ['giving a bad argument', ({ self }) => self.damage(NaN), 'abilities.Rogue.onHit: hp must be'],
      ['being async', async ({ self }) => void (kept = self), 'must be synchronous'],
    ];

    test.each(misdeeds)('by %s', async (_, misdeed, message) => {
      let isBad = true;
      const onHit = (context) => (context.target.damage(5), isBad ? misdeed(context, battle) : undefined);
      const engine = await load({ abilities: { Rogue: { onHit } } });
      const battle = stage([{ ability: 'Rogue', moves: ['Tackle'] }], [{}], {}, engine);
      const [before, untouched] = [battle.save(), battle.clone()];
      expect(() => battle.trace('move 1', 'move 1')).toThrow(message);
      expect(battle.save()).toEqual(before);
      isBad = false;
      expect(battle.trace('move 1', 'move 1').lines).toEqual(untouched.trace('move 1', 'move 1').lines);
      if (kept) expect(() => kept.hp).toThrow('only while it runs');
    });

    test('by acting where it may only answer, or answering nonsense', async () => {
      const engine = await load({
        items: { A: { modifyPower: ({ self }) => self.heal(1) }, B: { modifyPower: () => -1 } },
      });
      const step = (item: string) => () =>
        stage([{ item, moves: ['Tackle'] }], [{}], {}, engine).step('move 1', 'move 1');
      expect(step('A')).toThrow('items.A.modifyPower: only an on… callback');
      expect(step('B')).toThrow('items.B.modifyPower: its result must be a multiplier');
    });
  });
});
