import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordEvent } from '../../js/gen9/index.ts';
import { gen9, teamOf } from '../gen9/resolver/scene.ts';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { randomTeam } from '../gen9/showdown/teams.ts';

/** The trace of the last of some turns, each `p1's choice / p2's`. */
function last(p1: string, p2: string, turns: string[], rolls = {}) {
  const format = turns[0].includes(',') ? 'doubles' : 'singles';
  const battle = gen9.battle(teamOf(p1), teamOf(p2), { format, seed: 1 });
  return turns.map((turn) => battle.trace(...turn.split(' / '), { rolls, draws: true })).at(-1);
}
const texts = ({ events }, options?) => events.map((event) => wordEvent(event, options)).filter(Boolean);

describe('messages', () => {
  const trace = last('Mew @Life Orb: Thunderbolt', 'Slowbro', ['move 1 / move 1'], { sec: 0 });

  test('have a key, arguments and English', () => {
    expect(trace.events.find(({ type }) => type === 'damage').message).toEqual({
      key: 'damage.item.lifeorb',
      args: { pokemon: 'Mew', from: 'Life Orb', count: 17 },
      text: 'Mew is hurt by Life Orb!',
    });
    expect(texts(trace)).toEqual([
      'Mew uses Thunderbolt!',
      'It is super effective on Slowbro!',
      'Slowbro is paralyzed!',
      'Mew is hurt by Life Orb!',
      'Slowbro uses Splash!',
      'But nothing happens.',
    ]);
  });

  test('take a game’s words by key, by stem and by name', () => {
    const words = { move: '{pokemon} setzt {move} ein!', Thunderbolt: 'Donnerblitz', 'status.par': '', damage: 'Au!' };
    expect(texts(trace, { words }).slice(0, 3)).toEqual([
      'Mew setzt Donnerblitz ein!',
      'It is super effective on Slowbro!',
      'Au!',
    ]);
  });

  test('mark the foe’s Pokémon for a viewer', () => {
    expect(texts(trace, { viewer: 'p2' }).slice(0, 2)).toEqual([
      'The opposing Mew uses Thunderbolt!',
      'It is super effective on Slowbro!',
    ]);
  });

  test('keep an Illusion up', () => {
    expect(texts(last('Zoroark [Illusion]: Growl & Mew', 'Slowbro', ['move 1 / move 1']))[0]).toBe('Mew uses Growl!');
  });

  test('leave a nickname as it was typed', () => {
    const battle = gen9.battle('{move} (Mew)\n- Growl', 'lower (Slowbro)\n- Growl');
    expect(texts(battle.trace('move 1', 'move 1')).slice(0, 2)).toEqual([
      '{move} uses Growl!',
      "lower's Attack falls!",
    ]);
  });
});

test('events name their phase, and at the end of the turn its step', () => {
  const { events } = last('Garchomp @Life Orb: Dragon Claw', 'Slowbro [Rough Skin] @Leftovers', ['move 1 / move 1']);
  const moving = events.filter(({ type }) => ['move', 'impact', 'damage', 'heal'].includes(type));
  expect(moving.map(({ type, phase, step }) => [type, phase, step].join(' ').trim())).toEqual([
    'move declaration',
    'impact impact',
    'damage reactions',
    'damage aftermath',
    'move declaration',
    'heal endOfTurn recovery',
  ]);
});

test('Regenerator is a silent event, with no line and no words', () => {
  const trace = last('Slowbro [Regenerator] & Mew', 'Blissey: Seismic Toss', ['move 1 / move 1', 'switch 2 / move 2']);
  expect(trace.events[0]).toMatchObject({
    type: 'heal',
    phase: 'switch',
    silent: true,
    amount: 50,
    message: { text: '' },
  });
  expect(trace.lines.join()).not.toContain('-heal');
});

test('a draw names its purpose, its Pokémon and its cause', () => {
  const { draws } = last('Mew: Fury Swipes', 'Slowbro [Static]: Spore', ['move 1 / move 1']);
  const named = new Set(draws.map(({ purpose, pokemon, effect }) => `${purpose}: ${pokemon.name}, ${effect.name}`));
  expect([...named]).toEqual([
    'accuracy: Slowbro, Fury Swipes',
    'number of hits: Mew, Fury Swipes',
    'critical hit: Slowbro, Fury Swipes',
    'damage: Slowbro, Fury Swipes',
    'activation: Slowbro, Static',
    'duration: Mew, sleep',
  ]);
});

/** Keeps a team's HP, statuses, items and abilities from events alone, as a game's screen would. */
function follow(teams, event): void {
  const member = (ref) => teams[ref.player][ref.member];
  const id = (name: string) => name.toLowerCase().replace(/\W/g, '');
  const mon = event.pokemon && member(event.pokemon);
  for (const blow of event.blows ?? []) member(blow.target).hp = blow.hp;
  if ('hp' in event) mon.hp = event.hp;
  if (event.type === 'faint') mon.hp = 0;
  if (event.type === 'status') mon.status = event.status;
  if (event.type === 'cureStatus') mon.status = '';
  if (event.type === 'item') mon.item = id(event.effect.name);
  if (event.type === 'endItem' && mon.item === id(event.effect.name)) mon.item = '';
  if (event.type === 'abilityChange') mon.ability = id(event.effect?.name ?? '');
  if (event.type === 'switch' || event.type === 'drag') delete mon.ability;
}

test('in any battle the events account for every change, and every message is whole', () => {
  const battles = fc.record({ seed: fc.nat(), format: fc.constantFrom('singles', 'doubles') });
  const property = fc.property(battles, ({ seed, format }) => {
    const rng = makeRng(String(seed));
    const battle = gen9.battle(randomTeam('wild', format, rng), randomTeam('wild', format, rng), { format, seed });
    const start = battle.snapshot();
    const kept = ({ hp, status, item }) => ({ hp, status, item });
    const teams = { p1: start.p1.team.map(kept), p2: start.p2.team.map(kept) };
    while (!battle.result && battle.turn < 40) {
      const { events } = battle.trace(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
      for (const event of events) follow(teams, event);
      expect(events.filter(({ message }) => /[{}]|undefined/.test(message.text))).toEqual([]);
      const now = battle.snapshot();
      for (const player of ['p1', 'p2']) {
        // A snapshot says less of a Pokémon on the bench, and less still of a fainted one.
        const shown = now[player].team.map((mon, i) => Object.entries(teams[player][i]).filter(([key]) => key in mon));
        expect(now[player].team).toMatchObject(shown.map(Object.fromEntries));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
});
