import { test } from 'vitest';
import { GEN9, OLDER } from '../gen9/showdown/teams.ts';
import { checkOpenHp } from './open-hp.ts';

const namesOf = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);
/** It can go too many ways to list its states. */
const CALLS_ANY = 'Metronome';

test.each(namesOf([...GEN9.moves, ...OLDER.moves]).filter((name) => name !== CALLS_ANY))(
  'open HP gives the same odds as exact HP with %s',
  (move) => checkOpenHp({ moves: [move] }, 3),
);

test.each(namesOf(GEN9.abilities))('and with the ability %s', (ability) => checkOpenHp({ ability }, 3));

test.each(namesOf([...GEN9.items, ...OLDER.items]))('and with the item %s', (item) => checkOpenHp({ item }, 3));
