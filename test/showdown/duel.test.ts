import { expect, test } from 'vitest';
import { compareMatches, MATCHES } from './compare.ts';
import { duel } from './duel.ts';

test.each(MATCHES)("in %s, requests and errors are Pokémon Showdown's, letter for letter", (...match) => {
  const { requests, messages } = compareMatches(match, 'quick', 2);
  expect(requests).toEqual([]);
  expect(messages).toBeGreaterThan(30);
});

test.each([
  ['before it could move', 2, false],
  ['after it moved', 1, true],
])(
  'in Champions, the Fake Out of a shiny Pokémon that fainted %s is listed as Showdown lists it',
  (name, attack, disabled) => {
    const set = (species, moves, more) => ({ species, moves, ability: 'No Guard', gender: 'M', level: 50, ...more });
    const teams = [
      [set('Abra', ['Splash']), set('Snorlax', ['Splash']), set('Diglett', ['Splash', 'Fake Out'], { shiny: true })],
      [set('Machamp', ['Focus Punch', 'Extreme Speed']), set('Garchomp', ['Splash'])],
    ];
    const turn = (move) => [
      [0, 'move 1, move 1'],
      [1, `move ${move} 1, move 1`],
    ];
    const script = [[0, 'default'], [1, 'default'], ...turn(1), [0, 'switch 3, pass'], ...turn(attack)];
    const heard = [...duel('gen9championsvgc2026regmb', teams, name, script)];
    expect(heard.map(({ ours }) => ours.sides)).toEqual(heard.map(({ theirs }) => theirs.sides));
    expect(heard.at(-1).ours.sides.join()).toMatch(new RegExp(`"fakeout",[^}]*"disabled":${disabled}`));
    expect(heard.at(-1).ours.lines).toContain('|faint|p1a: Diglett');
    expect(heard[0].ours.lines).toContain('|poke|p1|Diglett, L50, M, shiny|');
  },
);
