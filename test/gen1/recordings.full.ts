import { expect, it } from 'vitest';
import { findShared } from '../needs.ts';
import { readRecords } from '../json-lines.ts';
import { misplayed } from './support.ts';

const FOLDER = findShared('gen1');
const SETS = { random: 1500, ou: 500, 'per-move': 1640, edge: 1050, 'real-lists': 100, thaw: 1 };

it.runIf(FOLDER).each(Object.entries(SETS))('reproduces every step of the %s recordings', (name, count) => {
  const records = readRecords(`${FOLDER}/${name}.jsonl.gz`);
  expect(records).toHaveLength(count);
  expect(misplayed(records)).toEqual([]);
  expect(misplayed(records, { bothGameBoys: true })).toEqual([]);
});
