import { expect, it } from 'vitest';
import { misplayed, readRecords } from './support.ts';

const SETS = { random: 1500, ou: 500, 'per-move': 1640, edge: 1050, 'real-lists': 100, thaw: 1 };

it.each(Object.entries(SETS))('reproduces every step of the %s recordings', (name, count) => {
  const records = readRecords(new URL(`../../../shared/gen1/${name}.jsonl.gz`, import.meta.url));
  expect(records).toHaveLength(count);
  expect(misplayed(records)).toEqual([]);
  expect(misplayed(records, { bothGameBoys: true })).toEqual([]);
});
