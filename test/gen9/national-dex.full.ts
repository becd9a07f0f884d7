// A case made from the data for each item, move and Z-powered status move of the National Dex.
import { toID } from '@pkmn/sim';
import { expect, test } from 'vitest';
import { MOVE_NAMES } from '../../js/gen9/data/names.generated.ts';
import { ourLog } from './differential/compare.ts';
import { expectAgreement } from './differential/expect.ts';
import { INERT_OLDER_ITEMS, OLDER_ITEM_CASES, OLDER_ITEMS } from './effects/older-cases.ts';
import { LUCKY, outcome, stage } from './effects/stage.ts';
import { OLDER_MOVE_RULES } from './moves/older.ts';
import type { BattleRecord } from './showdown/record.ts';
import { dex, GEN9, OLDER } from './showdown/teams.ts';

const itemCases = OLDER_ITEM_CASES.flatMap((one) => one[0].split(', ').map((name) => [name, one] as const));
const inertItems = Object.values(INERT_OLDER_ITEMS).flatMap((names) => names.split(', '));

test('each item has a case, or a reason for having none', () => {
  const covered = [...itemCases.map(([name]) => name), ...inertItems];
  expect(covered.toSorted()).toEqual(OLDER_ITEMS.map(({ name }) => name).toSorted());
});

test.each(itemCases)('%s changes the outcome as on Showdown', (item, one) => {
  const record = stage(one, { item });
  expect(outcome(record, 'item')).not.toEqual(outcome(stage(one, { item: '' }), 'item'));
  expectAgreement(record);
});

test.each(inertItems)('%s is flung as on Showdown', (item) => expectAgreement(stage([item, 'Fling'], { item })));

/** All that a battle ends with but the PP and the choices, which differ with any other move. */
const upshot = ({ steps }: BattleRecord) =>
  JSON.stringify(steps.at(-1)!.state, (key, value) => (key === 'pp' || key === 'usable' ? undefined : value));

const ruled = new Set(OLDER_MOVE_RULES.flatMap(([moves]) => moves.split(', ')));
const olderMoves = MOVE_NAMES.slice(1)
  .map((name) => dex.moves.get(name))
  .filter(({ isNonstandard }) => isNonstandard);
const plainMoves = olderMoves.flatMap(({ name, isZ }) => (isZ || ruled.has(name) ? [] : name));
const afterAHit = (move: string) => stage([move, `Agility, ${move}`, 'Seismic Toss, -', LUCKY], {});

test.each(plainMoves)('%s changes the outcome as on Showdown', (move) => {
  const record = afterAHit(move);
  if (move !== 'Hold Hands') expect(upshot(record)).not.toEqual(upshot(afterAHit('Splash')));
  expectAgreement(record);
});

test.each(olderMoves.filter(({ isZ }) => isZ))('$name is made in its crystal’s case', ({ name, isZ }) => {
  const [item, one] = itemCases.find(([crystal]) => toID(crystal) === isZ)!;
  expect(ourLog(stage(one, { item })).join('\n')).toContain(`${name}|`);
});

const crystalOf = (type: string) => OLDER.items.find(({ zMoveType }) => zMoveType === type)!.name;
const statusMoves = [...GEN9.moves, ...OLDER.moves].filter(({ category }) => category === 'Status');

test.each(statusMoves.map(({ name }) => name))('Z-%s does what it does on Showdown', (move) => {
  const item = crystalOf(dex.moves.get(move).type);
  expectAgreement(stage([move, `Close Combat, ${move} +zmove`, 'Seismic Toss, Tackle', { pick: 0 }], { item }));
});
