import { describe, expect, test } from 'vitest';
import { createGen9 } from '../../js/gen9/index.ts';
import { teamOf } from '../gen9/resolver/scene.ts';

const gen9 = await createGen9({
  content: {
    statuses: {
      Dazed: {
        modifyStat: ({ stat }) => (stat === 'spe' ? 0.1 : 1),
        onStatus: ({ say }) => say('{pokemon} sees stars | and stripes'),
      },
    },
    volatiles: {
      Brittle: { turns: 2, modifyCritStageTaken: () => 3 },
      Gagged: { passed: true, checks: [{ category: 0, flag: 'gagged', fails: ({ move }) => move.has('sound') }] },
      Counting: { onEndOfTurn: (context) => void context.state++ },
    },
    moves: {
      Daze: { type: 'Normal', category: 'status', pp: 10, status: 'Dazed' },
      Gag: { type: 'Normal', category: 'status', pp: 10, volatile: 'Gagged' },
      Count: { type: 'Normal', category: 'status', pp: 10, volatile: 'Counting' },
      Chip: { like: 'Pound', onHit: ({ target }) => void target.addVolatile('Brittle') },
      Snare: { like: 'Pound', onHit: ({ target }) => void target.addVolatile('Fire Spin') },
      Shake: { like: 'Pound', onHit: ({ user }) => void user.removeVolatile('confusion') },
      Gild: { like: 'Pound', onHit: ({ target }) => void target.setItem('Big Nugget') },
      Feed: { like: 'Pound', onHit: ({ target }) => void target.useItem() },
      'Tackle+': { power: 80 },
      Growl: { boosts: { atk: -2 } },
    },
    abilities: {
      Contrarian: {
        modifyEffectiveness({ effectiveness, say }) {
          if (effectiveness !== 1) say('Up is down!');
          return effectiveness ? 1 / effectiveness : 2;
        },
      },
      Aloof: {
        modifyEffectivenessTaken: ({ move, say }) => (move.type === 'Water' ? (say('No, thank you.'), 0) : undefined),
      },
      Steady: { modifyCritStage: () => -4 },
      'Last Word': {
        onFaint: ({ self }) => self.foes.forEach((foe) => foe.boost({ atk: -1 })),
        onSwitchOut: ({ self, say }) => (say('Goodbye.'), void self.heal(10)),
      },
      Relapse: { onStatus: ({ self }) => void (self.cure() && self.inflict('par')) },
    },
    species: { 'Charizard-Δ': { types: ['Ghost', 'Dragon'] }, Wisp: { like: 'Gastly', baseStats: { hp: 1 } } },
  },
});

function play(p1: string, p2: string, turns = ['move 1 / move 1'], rolls = {}) {
  const battle = gen9.battle(teamOf(p1), teamOf(p2), { seed: 1 });
  const last = turns.map((turn) => battle.trace(...turn.split(' / '), { rolls })).at(-1);
  const of = (wanted: string) => last.events.filter(({ type }) => type === wanted);
  const { p1: own, p2: other } = battle.snapshot();
  return {
    battle,
    last,
    of,
    user: own.team[0],
    foe: other.team[0],
    said: of('message').map(({ message }) => message.text),
  };
}
const TWICE = ['move 1 / move 1', 'move 1 / move 1'];

test('a status has callbacks, which can speak', () => {
  const { said, last } = play('Snorlax: Daze', 'Mew');
  expect(said).toEqual(['Mew sees stars | and stripes']);
  expect(last.lines).toContain('|-message|Mew sees stars ¦ and stripes');
  expect(play('Snorlax: Daze', 'Mew', TWICE).of('move')[0].pokemon.name).toBe('Snorlax');
});

describe('a custom condition', () => {
  test('has callbacks while it lasts', () => {
    expect(play('Mew: Chip', 'Snorlax', TWICE).of('crit')).toHaveLength(1);
    expect(play('Mew: Chip', 'Snorlax', ['move 1 / move 1', 'move 2 / move 1', 'move 1 / move 1']).of('crit')).toEqual(
      [],
    );
  });

  test('can stop its holder, and outlasts a position', () => {
    const { battle, last } = play('Mew: Gag', 'Snorlax: Growl');
    expect(last.flags.at(-1).flag).toBe('gagged');
    expect(gen9.fromPosition(battle.position()).trace('move 2', 'move 1').flags.at(-1).flag).toBe('gagged');
  });

  test('has no state', () => {
    expect(() => play('Mew: Count', 'Snorlax')).toThrow('has no state');
  });
});

test('a callback adds and removes built-in conditions', () => {
  expect(play('Mew: Snare', 'Snorlax & Mew').foe.canSwitch).toBe(false);
  expect(play('Snorlax: Shake', 'Mew: Confuse Ray').of('end')).toMatchObject([{ effect: { name: 'Confusion' } }]);
});

test('a callback changes an item or uses it up', () => {
  expect(play('Mew: Gild', 'Snorlax @Leftovers').foe.item).toBe('bignugget');
  expect(play('Mew: Gild', 'Arceus @Zap Plate').foe.item).toBe('zapplate');
  expect(play('Mew: Feed', 'Snorlax @Salac Berry').foe).toMatchObject({ item: '', boosts: { spe: 1 } });
});

test('a callback changes effectiveness, to or from an immunity, and speaks once', () => {
  expect(play('Mew [Contrarian]: Ember', 'Gogoat').of('resisted')).toHaveLength(1);
  const ghost = play('Mew [Contrarian]: Pound', 'Gengar');
  expect([ghost.of('superEffective').length, ghost.said]).toEqual([1, ['Up is down!']]);
  const aloof = play('Mew: Surf', 'Snorlax [Aloof]');
  expect([aloof.last.flags[0].flag, aloof.said]).toEqual(['typeImmunity', ['No, thank you.']]);
});

test('a critical stage below zero counts as zero', () => {
  expect(play('Mew [Steady]: Slash', 'Snorlax', undefined, { crit: 4000 }).of('crit')).toEqual([]);
});

test('callbacks hear of a faint and of leaving', () => {
  expect(play('Mew: Pound', 'Wisp [Last Word]: Memento & Mew').user.boosts).toEqual({ atk: -3, spa: -2 });
  const left = play('Snorlax [Last Word] & Mew', 'Mew: Seismic Toss', ['move 1 / move 1', 'switch 2 / move 2']);
  expect([left.said, left.user.hp]).toEqual([['Goodbye.'], 235 - 40]);
});

test('callbacks that set each other off for ever fail the step', () => {
  expect(() => play('Mew: Thunder Wave', 'Snorlax [Relapse]')).toThrow('set one another off');
});

test('a new name never replaces a built-in one', () => {
  const dealt = (move: string) => play(`Mew: ${move}`, 'Snorlax').of('impact')[0].blows[0].damage;
  expect([dealt('Tackle'), dealt('Tackle+'), dealt('tackle +')]).toEqual([26, 51, 51]);
  expect(play('Charizard', 'Charizard-Δ')).toMatchObject({
    user: { species: 'charizard', types: ['Fire', 'Flying'] },
    foe: { species: 'charizardu3b4', types: ['Ghost', 'Dragon'] },
  });
  expect(play('Mew: Growl', 'Snorlax').foe.boosts).toEqual({ atk: -2 });
});

test('a species with base HP 1 has 1 HP', () => {
  expect(play('Wisp', 'Snorlax').user.hp).toBe(1);
});

test.each([{ statuses: { Burn: {} } }, { statuses: { psn: {} } }, { volatiles: { Taunt: {} } }])(
  '%j is refused',
  async (content) => {
    await expect(createGen9({ content })).rejects.toThrow('cannot be changed');
  },
);
