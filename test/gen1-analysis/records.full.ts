import { describe, expect, it } from 'vitest';
import { findShared } from '../needs.ts';
import { readRecords } from '../json-lines.ts';
import { asSeen, expectOddsMatchPlay, gen1, listsOf } from './support.ts';

const FOLDER = findShared('gen1');
const recordsOf = (name) => readRecords(`${FOLDER}/${name}.jsonl.gz`);

describe.runIf(FOLDER)('list recovery', () => {
  it('finds the true list of every battle on a real list, usually alone', () => {
    const records = recordsOf('real-lists');
    const found = records.map((record) => listsOf(gen1.recoverLists(asSeen(record))));
    records.forEach(({ seed }, index) => expect(found[index]).toContain(seed.slice(0, 9).join()));
    expect(found.filter((lists) => lists.length === 1).length).toBeGreaterThan(0.8 * records.length);
  });
});

describe.runIf(FOLDER)('exact odds agree with played battles', () => {
  /** The script is the record's last steps, with a way out for a branch that goes otherwise. */
  function check(record, end, turns, rn) {
    const battle = gen1.battle(record.p1, record.p2, { seed: record.seed });
    const first = Math.max(0, end - turns);
    for (const { choices } of record.steps.slice(0, first)) battle.step(...choices);
    const start = gen1.fromPosition({ ...battle.position(), rn }, { rng: 'no-early-miss' });
    const script = record.steps.slice(first, end).map(({ choices }) => choices.map((choice) => `${choice}|fight|pass`));
    try {
      expectOddsMatchPlay(start, script, 4000);
      return 1;
    } catch (error) {
      if (error.code === 'limit') return 0;
      throw new Error(`${record.id}, up to step ${end}`, { cause: error });
    }
  }

  it.each(['edge', 'per-move', 'random', 'ou'])('on the last step of each desync and freeze of %s', (name) => {
    const broken = recordsOf(name).filter(({ steps }) => steps.at(-1).why);
    const checked = broken.reduce(
      (count, record, index) => count + check(record, record.steps.length, 1, index % 12),
      0,
    );
    expect(checked).toBeGreaterThan(0.9 * broken.length);
  });

  it('on two steps from the middle of battles that feature each move', () => {
    const records = recordsOf('per-move').slice(0, 164);
    const checked = records.reduce(
      (count, record, index) => count + check(record, (record.steps.length + 1) >> 1, 2, index % 12),
      0,
    );
    expect(checked).toBeGreaterThan(0.9 * records.length);
  });
});
