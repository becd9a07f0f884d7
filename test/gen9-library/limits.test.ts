// What a position may say, and what keeps a step within bounds.
import { describe, expect, it } from 'vitest';
import * as LAYOUT from '../../build/gen9.layout.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { ABILITY_MEMORIES, ITEM_MEMORIES } from '../../js/gen9/position/memory.ts';
import { gen9, member, mon, stage } from './fixtures.ts';

describe('a position', () => {
  it('at team preview keeps HP, status and PP, and refuses what cannot be there yet', () => {
    const battle = stage([{ hp: 50, status: 'brn', pp: [3] }], [{ ability: 'Drizzle' }], { teamPreview: true });
    const again = gen9.fromPosition(battle.position());
    again.step('team 1', 'team 1');
    expect([member(again, 'p1'), again.snapshot().weather]).toMatchObject([
      { hp: 50, status: 'brn', pp: [3] },
      'raindance',
    ]);
    expect(() => stage([{ boosts: { atk: 1 } }], [{}], { teamPreview: true })).toThrow(
      'boosts cannot be given at team preview',
    );
    expect(() => stage([{}], [{}], { teamPreview: true, weather: 'sandstorm' })).toThrow('give turn');
  });

  it('takes a room of 0 turns to have no end, and a screen of 0 to be absent', () => {
    const battle = stage([{}], [{}], { field: { trickroom: 0 }, p1: { team: [mon()], conditions: { reflect: 0 } } });
    for (let turn = 0; turn < 8; turn++) battle.step('move 1', 'move 1');
    expect([battle.position().field, battle.snapshot().p1.conditions]).toEqual([{ trickroom: 0 }, {}]);
  });

  it('takes turn 0 for the first turn', () =>
    expect(stage([{}], [{}], { turn: 0 }).position()).toEqual(stage([{}], [{}]).position()));

  const slots = [{ futureTurns: 1, futureMove: 'Ally Switch', futureSource: 'p2:1' }];
  it.each([
    [{}, { p1: { team: [mon()], slots } }, 'futureMove must be a move that strikes later'],
    [{ volatiles: { lockedmove: { move: 'Metronome', count: 2 } } }, {}, 'locks its user in'],
    [{ volatiles: { twoturnmove: { move: 'Surf', aim: '' } } }, {}, 'takes two turns'],
    [{ volatiles: { leechseed: { place: 'p2b' } } }, {}, 'place'],
    [{ volatiles: { commanding: true } }, {}, 'needs doubles'],
    [{ exit: 'revivalBlessing' }, {}, 'nobody has fainted'],
    [{}, { residualDue: true }, 'no Pokémon is waiting'],
    [{}, { inBall: 'p2:1' }, 'wild'],
    [{ ability: 'Cud Chew', abilityState: '1ffff' }, {}, 'berry'],
    [{ ability: 'Cud Chew', abilityMemory: { berry: 'Leftovers', waits: 1 } }, {}, 'must be a Berry'],
    [{ ability: 'Slow Start', abilityMemory: { turns: 6 } }, {}, 'abilityMemory.turns'],
    [{ ability: 'Levitate', abilityMemory: { turns: 1 } }, {}, 'remembers'],
  ])('refuses what cannot arise (%#)', (own, rest, message) => expect(() => stage([own], [{}], rest)).toThrow(message));

  it("plays from an effect's named memory", () => {
    const battle = stage([{ ability: 'Cud Chew', hp: 100, abilityMemory: { berry: 'Sitrus Berry', waits: 1 } }], [{}]);
    battle.step('move 1', 'move 1');
    expect(member(battle, 'p1').hp).toBe(185);
  });

  it('has a name for every field of every memory', () => {
    const named = Object.values({ ...ABILITY_MEMORIES, ...ITEM_MEMORIES }).map((fields) =>
      Object.keys(fields).sort().join(),
    );
    const classes = Object.entries(LAYOUT).filter(([name]) => name.endsWith('Memory'));
    const held = classes.map(([, { SIZE: _size, ...fields }]) => Object.keys(fields).sort().join());
    expect(new Set(held)).toEqual(new Set(named));
  });

  it('can be written while a Pokémon that was revived in its place is yet to come back', () => {
    const options = { format: 'doubles', seed: 1, bag: { p1: { Revive: 1 }, p2: { 'X Speed': 1 } } };
    const battle = gen9.battle(
      [mon({ species: 'Jolteon' }), mon({ hp: 0 })],
      [mon({ moves: ['U-turn'] }), mon(), mon()],
      options,
    );
    battle.step('item Revive 2', 'move 1 1, item X Speed');
    const copy = gen9.restore(battle.save());
    for (const each of [battle, copy]) each.step('', 'switch 3');
    expect([member(copy, 'p1', 1).pos, copy.position()]).toEqual([1, battle.position()]);
  });
});

it('keeps all of a step with more events than the buffer holds', async () => {
  const onEndOfTurn = ({ self }) => {
    for (let time = 0; time < 3000; time++) self.heal(self.damage(1));
  };
  const engine = await createGen9({ content: { abilities: { Flicker: { onEndOfTurn } } } });
  const { events } = engine.battle([mon({ ability: 'Flicker' })], [mon()]).trace('move 1', 'move 1');
  expect([events.filter(({ type }) => type === 'heal').length, events.at(-1).type]).toEqual([3000, 'turn']);
});

it('stops a step that would never end, and leaves other battles alone', async () => {
  // Two of these take each other's place for ever, within one turn.
  const Jitters = {
    like: 'Wimp Out',
    onSwitchIn: ({ self }) => void self.damage(self.maxHp - 1),
    onSwitchOut: ({ self }) => void self.heal(self.maxHp),
  };
  const engine = await createGen9({ content: { abilities: { Jitters } } });
  const endless = engine.battle([mon({ ability: 'Jitters' }), mon({ ability: 'Jitters' })], [mon()]);
  const other = engine.battle([mon()], [mon()]);
  expect(() => endless.playouts({ battles: 1, policy: 'random' })).toThrow('without end');
  expect([other.step('move 1', 'move 1'), other.turn]).toEqual([null, 1]);
});
