import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as sizes from '../../assembly/gen9/state/layout.ts';
import * as layout from '../../build/gen9.layout.ts';
import { gen9, play, scene, teamOf } from './resolver/scene.ts';

const battleOf = (p1: string, p2: string, options: object) =>
  gen9.battle(teamOf(p1) as never, teamOf(p2) as never, { seed: 1, ...options });

test('the state is at most 4.5 KiB, and fields that are read together lie together', () => {
  expect(sizes.STATE_SIZE).toBeLessThanOrEqual(4608);
  // These runs of fields are each read as one number.
  expect(layout.Slot.futureTurns).toBe(layout.Slot.wishTurns + 1);
  expect([layout.Slot.lunarDance, layout.Slot.zHealing]).toEqual([1, 2].map((at) => layout.Slot.healingWish + at));
  expect([layout.Mon.liveItem, layout.Mon.item]).toEqual([layout.Mon.liveAbility + 2, layout.Mon.ability + 2]);
  for (const part of ['status', 'volatile', 'sideCondition', 'weather', 'terrain', 'field'] as const)
    expect(layout.MoveData[part] - layout.MoveData.heal).toBeOneOf([1, 2, 3, 4, 5, 6, 7]);
});

describe('Sleep Clause', () => {
  const twice = scene('Mew: Spore', 'Snorlax & Slowbro', ['move 1 / move 1', 'move 1 / switch 2']);

  test('keeps a second Pokémon awake, and is off by default', () => {
    const played = play(twice, { sleepClause: true });
    expect(played.flags('Spore')).toMatchObject([{ flag: 'fieldProtection', category: 2 }]);
    expect(played.member('p2', 1).status).toBe('');
    expect(play(twice).member('p2', 1).status).toBe('slp');
  });

  test('neither counts nor stops Rest', () => {
    const restedFirst = scene('Mew: Spore, Tackle', 'Snorlax: Rest & Slowbro', [
      'move 2 / move 1',
      'move 1 / switch 2',
    ]);
    expect(play(restedFirst, { sleepClause: true }).member('p2', 1).status).toBe('slp');
    const restedLast = scene('Mew: Spore, Tackle', 'Snorlax & Slowbro: Rest', [
      'move 1 / move 1',
      'move 2 / switch 2',
      'move 3 / move 1',
    ]);
    expect(play(restedLast, { sleepClause: true }).member('p2', 1).status).toBe('slp');
  });
});

test('team preview orders a team and leaves the rest behind', () => {
  const team = 'Mew & Snorlax & Slowbro & Gengar';
  const battle = battleOf(team, team, { bring: 2 });
  expect(battle.choices('p1')).toHaveLength(12);
  const { lines } = battle.trace('team 41', 'team 23');
  expect(lines.filter((line) => line.startsWith('|switch')).map((line) => line.split('|')[2])).toEqual([
    'p1a: Gengar',
    'p2a: Snorlax',
  ]);
  expect(battle.choices('p1').filter((choice) => choice.startsWith('switch'))).toEqual(['switch 2']);
});

describe('legal choices in doubles', () => {
  test('two slots cannot bring in the same Pokémon, or both terastallize', () => {
    const choices = battleOf('Mew & Snorlax & Slowbro', 'Mew & Snorlax', { format: 'doubles' }).choices('p1');
    expect(choices).toHaveLength(3 * 3 - 2);
    expect(choices).not.toContain('switch 3, switch 3');
    expect(choices).not.toContain('move 1 terastallize, move 1 terastallize');
  });

  test('the last Pokémon must come in, to either empty slot', () => {
    const battle = battleOf('Mew: Memento & Gengar: Memento & Slowbro', 'Mew & Snorlax', { format: 'doubles' });
    battle.step('move 1 1, move 1 2', 'move 1, move 1');
    expect([...battle.choices('p1')].toSorted()).toEqual(['pass, switch 3', 'switch 3, pass']);
  });
});

test.each(['singles', 'doubles'])('the random policy picks evenly among the legal choices in %s', (format) => {
  const battle = battleOf('Mew: Tackle & Snorlax & Slowbro & Gengar', 'Mew & Snorlax', { format });
  const counts = new Map(battle.choices('p1').map((choice) => [choice, 0]));
  const each = 200;
  for (let seed = 0; seed < each * counts.size; seed++) {
    const choice = battle.reseed(seed).suggest('p1', 'random');
    counts.set(choice, counts.get(choice)! + 1);
  }
  expect(counts.size).toBe(battle.choices('p1').length);
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(4 * Math.sqrt(each));
});

test('a battle copied at any step, even in mid-turn, goes on as the original does', () => {
  const team =
    'Mew @Eject Button: U-turn, Round & Gengar: Parting Shot, Quash & Slowbro: Baton Pass, Future Sight & Snorlax: Revival Blessing, Explosion';
  fc.assert(
    fc.property(fc.nat(), fc.nat(12), (seed, steps) => {
      const battle = battleOf(team, team, { format: 'doubles', seed });
      const advance = (game: typeof battle) =>
        game.trace(game.suggest('p1', 'random'), game.suggest('p2', 'random')).lines;
      for (let step = 0; step < steps && !battle.result; step++) advance(battle);
      const copy = gen9.restore(battle.save());
      for (let step = 0; step < 6 && !battle.result; step++) expect(advance(copy)).toEqual(advance(battle));
    }),
    { seed: 9, numRuns: 40 },
  );
});

describe('a switch to a Pokémon that has come in since it was chosen', () => {
  test('fails, and leaves the Pokémon that was to go', () => {
    const battle = battleOf(
      'Snorlax @Eject Pack & Slowbro & Gengar & Mew',
      'Jolteon & Blissey & Gyarados [Intimidate]',
      {
        format: 'doubles',
      },
    );
    battle.step('move 1, switch 3', 'switch 3, move 1');
    const { lines } = battle.trace('switch 3, pass', '');
    expect(lines.filter((line) => line.startsWith('|switch')).map((line) => line.split('|')[2])).toEqual([
      'p1a: Gengar',
    ]);
    expect(battle.snapshot().p1.team.map((member) => member.pos)).toEqual([undefined, 1, 0, undefined]);
  });

  test('never puts one Pokémon in two slots, and can be saved while it waits', () => {
    const team =
      'Gyarados [Intimidate] @Eject Pack: Pursuit & Snorlax @Eject Pack: Stealth Rock & Arcanine [Intimidate] @Red Card: Sticky Web & ' +
      'Shedinja @Eject Pack & Slowbro [Intimidate] @Eject Pack: Pursuit & Golisopod [Emergency Exit] @Red Card: Substitute';
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        let battle = battleOf(team, team, { format: 'doubles', seed });
        for (let step = 0; step < 10 && !battle.result; step++) {
          battle.step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
          const occupants = battle.state.subarray(sizes.BATTLE_OFFSET + layout.Battle.occupants).slice(0, 4);
          expect(new Set(occupants).size).toBe(4);
          battle = gen9.restore(battle.save());
        }
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});

test('a Pokémon that is revived in its slot, and falls again before it can enter, is only replaced', () => {
  const played = play(
    scene('Jolteon: Future Sight, Bite & Arcanine', 'Slowbro: Revival Blessing & Shedinja & Gengar', [
      'move 1 2, move 1 / move 2, move 1',
      'move 3, move 1 / move 2, move 1',
      'move 2 2, move 1 / move 1, move 1',
      ' / switch 2, pass',
      ' / pass, switch 3',
    ]),
  );
  expect(played.log(-2).filter((line) => /^\|(faint|switch)/.test(line))).toEqual(['|faint|p2: Shedinja']);
  expect(played.member('p2', 2).pos).toBe(1);
});
