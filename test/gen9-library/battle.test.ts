import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CartwrightError, presetSwitches, SAMPLE_TEAMS, winRate } from '../../js/gen9/index.ts';
import { gen9, member, mon, playRandomly, stage, teams } from './fixtures.ts';

describe('sets', () => {
  test('have every field filled in, and can be read again', () => {
    const [set] = gen9.parseTeam('Ogerpon-Wellspring\n- ivy cudgel');
    expect(set).toMatchObject({
      level: 100,
      gender: 'F',
      ability: 'Water Absorb',
      item: '',
      teraType: 'Water',
      nature: 'Serious',
      moves: ['Ivy Cudgel'],
    });
    expect([set.evs.hp, set.ivs.hp]).toEqual([0, 31]);
    expect(gen9.parseTeam(JSON.stringify([set]))).toEqual([set]);
  });

  test.each([
    ['Garchomp @ Leftover\n- Earthquake', /t\.txt:1: "Leftover" is not a Gen 9 item; the nearest is "Leftovers"/],
    ['Garchomp\n- Earthquake\n- Sand Dance', /t\.txt:3: "Sand Dance" is not a Gen 9 move/],
    ['Garchomp\nLevel: 256\n- Earthquake', /t\.txt:2: level must be/],
    ['Garchomp\nIVs: 32 HP\n- Earthquake', /t\.txt:2: ivs\.hp must be/],
    ['Garchomp\nTera Type: Sound\n- Earthquake', /t\.txt:2: "Sound" is not a type/],
    ['Garchomp\n- Earthquake\n- earthquake', /t\.txt:3: Garchomp has Earthquake twice/],
    ['Garchomp', /has no moves/],
  ])('%j is refused', (paste, message) => {
    expect(() => gen9.parseTeam(paste, { file: 't.txt' })).toThrow(message);
  });
});

describe('choices', () => {
  const user = { moves: ['Tackle', 'Recover', 'Surf'] };
  const bench = { species: 'Snorlax' };

  test('are listed in the syntax of records', () => {
    expect(stage([{ moves: ['Tackle'] }, bench], [{}]).choices('p1')).toEqual([
      'move 1',
      'move 1 terastallize',
      'switch 2',
    ]);
  });

  test.each([
    [{}, {}, 'move 4', 'Mew has no move 4'],
    [{}, {}, 'move tackel', 'the nearest is "Tackle"'],
    [{}, {}, 'switch 1', 'already on the field'],
    [{}, {}, 'switch 3', 'Pikachu has fainted'],
    [{}, {}, 'pass', 'Mew must act'],
    [{}, {}, 'move 1, move 1', 'one Pokémon on the field'],
    [{}, {}, 'flee', 'a choice is'],
    [{}, {}, 'run', 'no running from a trainer'],
    [{ pp: [0, 1, 1] }, {}, 'move 1', 'Tackle has no PP left'],
    [{ volatiles: { taunt: true } }, {}, 'move 2', 'because of Taunt'],
    [{ item: 'Assault Vest' }, {}, 'move 2', 'because of Assault Vest'],
    [{ item: 'Choice Band', volatiles: { choicelock: { move: 'Surf' } } }, {}, 'move 1', 'because of Choice Band'],
    [{}, { moves: ['Surf'], volatiles: { imprison: true } }, 'move 3', 'because of Imprison'],
    [{}, { ability: 'Shadow Tag' }, 'switch 2', 'trapped by Shadow Tag'],
    [{ volatiles: { mustrecharge: true } }, {}, 'switch 2', 'must recharge'],
    [{ terastallized: true }, {}, 'move 1 terastallize', 'already terastallized'],
  ])('with %j against %j, "%s" is refused and changes nothing', (own, foe, choice, cause) => {
    const battle = stage([{ ...user, ...own }, bench, { species: 'Pikachu', hp: 0 }], [foe]);
    const before = battle.save();
    expect(() => battle.step(choice, 'move 1')).toThrow(cause);
    expect(battle.save()).toEqual(before);
  });

  test.each([
    ['move 1, move 3', 'Tackle needs one of the targets 1, 2, -2'],
    ['move 3 1, move 3', 'Surf takes no target'],
    ['move 3', 'each of its two Pokémon'],
    ['switch 3, switch 3', 'cannot fill both places'],
    ['move 3 terastallize, move 3 terastallize', 'only one Pokémon can terastallize'],
  ])('in doubles "%s" is refused', (choice, cause) => {
    expect(() => stage([user, user, bench], [{}, {}], { format: 'doubles' }).step(choice, 'default')).toThrow(cause);
  });

  test('may name moves and Pokémon, in any case and spacing', () => {
    const start = stage([user, user, bench], [{}, {}], { format: 'doubles' });
    const [typed, plain] = [start.clone(), start.clone()];
    typed.step(' Move  TACKLE +2 Terastallize,switch snorlax', 'default');
    plain.step('move 1 2 terastallize, switch 3', 'move 1, move 1');
    expect(typed.save()).toEqual(plain.save());
  });

  test('any text either plays or is refused with a typed error', () => {
    const words = fc.constantFrom(
      'move',
      'switch',
      'pass',
      'team',
      '1',
      '2',
      '3',
      '9',
      '-1',
      '-2',
      '0',
      ',',
      'terastallize',
      'surf',
      '',
    );
    const start = stage([user, user, bench], [{}, {}], { format: 'doubles' });
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string(),
          fc.array(words).map((list) => list.join(' ')),
        ),
        (text) => {
          const battle = start.clone();
          try {
            battle.step(text, 'default');
          } catch (error) {
            return error instanceof CartwrightError && battle.turn === 0;
          }
          return battle.turn === 1;
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each(['singles', 'doubles'] as const)(
    'in %s every one listed plays, and the policies choose among them',
    (format) => {
      for (const battle of playRandomly(gen9.battle(...teams('wild', format, 'listed'), { format, seed: 1 }))) {
        if (battle.result) break;
        for (const choice of battle.choices('p1')) battle.clone().step(choice, battle.choices('p2')[0]);
        expect(battle.choices('p2')).toEqual(
          expect.arrayContaining([battle.suggest('p2'), battle.suggest('p2', 'random')]),
        );
      }
    },
  );
});

describe('options', () => {
  test('team preview orders a team and brings part of it', () => {
    const battle = gen9.battle(...SAMPLE_TEAMS.singles, { bring: 3, seed: 1 });
    expect(battle.choices('p1')).toHaveLength(120);
    expect(() => battle.step('team 11', 'team 1')).toThrow('listed twice');
    expect(gen9.fromPosition(battle.position()).choices('p2')).toEqual(battle.choices('p2'));
    battle.step('team 6, 2, 4', 'team 2');
    expect([member(battle, 'p1', 5).pos, member(battle, 'p2', 1).pos]).toEqual([0, 0]);
    expect(battle.choices('p1').filter((choice) => choice.startsWith('switch'))).toEqual(['switch 2', 'switch 3']);
    expect(gen9.fromPosition(battle.position()).choices('p1')).toEqual(battle.choices('p1'));
  });

  test('a switch overrides its preset', () => {
    const outcome = (options) => {
      const battle = stage([{ moves: ['Recover'] }], [{}], options);
      battle.step('move 1', 'move 1');
      return battle.position().p1.team[0].lastOutcome;
    };
    expect(presetSwitches('showdown').tantrumAfterNoEffect).toBe(true);
    expect([{}, { rules: 'showdown' }, { switches: { tantrumAfterNoEffect: true } }].map(outcome)).toEqual([
      'excused',
      'failed',
      'failed',
    ]);
    expect(() => outcome({ switches: { tantrumAfterNoEfect: true } })).toThrow('the nearest is "tantrumAfterNoEffect"');
  });

  test('Sleep Clause spares a second foe', () => {
    const status = (sleepClause: boolean) => {
      const battle = stage([{ moves: ['Spore'] }], [{}, {}], { sleepClause });
      battle.step('move 1', 'move 1');
      battle.step('move 1', 'switch 2');
      return member(battle, 'p2', 1).status;
    };
    expect([status(false), status(true)]).toEqual(['slp', '']);
  });

  test('a lone Pokémon in doubles leaves its second place empty', () => {
    expect(gen9.battle([mon()], [mon(), mon()], { format: 'doubles' }).choices('p1')).toContain('move 1, pass');
  });
});

describe.each(['singles', 'doubles'] as const)('in %s', (format) => {
  const start = () => gen9.battle(...SAMPLE_TEAMS[format], { format, seed: 7 });

  test('a clone and a restored battle go on alike, whatever plays in between', () => {
    const battle = start();
    const copies = [battle.clone(), gen9.restore(battle.save()), start().reseed(1).copyFrom(battle)];
    for (const _ of playRandomly(battle)) {
      for (const copy of copies) {
        expect(copy.snapshot()).toEqual(battle.snapshot());
        if (!copy.result) copy.step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
      }
    }
  });

  test('playouts are the battles that playout steps through, and their records replay', () => {
    const battle = start();
    for (const policy of ['random', 'greedy'] as const) {
      for (let first = 0; first < 5; first++) {
        const played = battle.playout({ seed: 3, first, policy });
        expect(battle.playouts({ seed: 3, first, policy, battles: 1 })).toMatchObject({
          [played.end.result!]: 1,
          turns: played.end.turn,
        });
        const record = JSON.parse(JSON.stringify(gen9.record(played.start, played.choices)));
        expect(record.steps.at(-1).state).toEqual(played.end.snapshot());
        expect(gen9.replay(record)).toEqual(record);
      }
    }
  });

  test('greedy beats random in a mirror match', () => {
    for (const team of SAMPLE_TEAMS[format]) {
      const tally = gen9
        .battle(team, team, { format })
        .playouts({ battles: 300, seed: 1, policy: ['greedy', 'random'] });
      expect(winRate(tally).rate).toBeGreaterThan(0.9);
    }
  });
});

describe('resolveMove', () => {
  test('plays one move and gives each target its flag, with the blows as one event', () => {
    const battle = stage([{}, { species: 'Pikachu' }], [{ species: 'Zapdos' }, { species: 'Snorlax' }], {
      format: 'doubles',
    });
    const { flags, events } = battle.resolveMove({ user: 'p1a', move: 'Earthquake', rolls: {} });
    expect(flags.map(({ target, flag, category }) => [target!.name, flag, category])).toEqual([
      ['Pikachu', 'success', null],
      ['Zapdos', 'typeImmunity', 2],
      ['Snorlax', 'success', null],
    ]);
    const impacts = events.filter((event) => event.type === 'impact');
    expect(impacts.map(({ blows }) => blows.map(({ hp }) => hp))).toEqual([
      [member(battle, 'p1', 1).hp, member(battle, 'p2', 1).hp],
    ]);
    expect(battle.turn).toBe(0);
  });

  test('spends PP of a move that the user knows, and asks for a replacement after a faint', () => {
    const battle = stage([{ moves: ['Surf'] }], [{ hp: 1 }, {}]);
    battle.resolveMove({ move: 'Surf' });
    expect([member(battle, 'p1').pp, battle.choices('p2')]).toEqual([[23], ['switch 2']]);
    expect(() => battle.resolveMove({ move: 'Surf' })).toThrow('only while the battle waits for moves');
  });
});
