import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellCount, runsOf } from '../../js/batch/job.ts';
import { Ledger } from '../../js/batch/ledger.ts';
import { emptyTally, winRate } from '../../js/battle/tally.ts';

const jobs = fc
  .record({ count: fc.integer({ min: 1, max: 9 }), battles: fc.integer({ min: 1, max: 3000 }) })
  .map(({ count, battles }) => ({ matchups: Array(count).fill([0, 1]), battles, policies: ['random', 'random'] }));
const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 200 }));

const battlesOf = (job, shards) =>
  shards
    .flatMap((shard) => [...runsOf(job, shard)])
    .flatMap(({ matchup, first, battles }) => Array.from({ length: battles }, (_, i) => `${matchup}:${first + i}`))
    .sort();

function drain(ledger, size) {
  const shards = [];
  while (ledger.cellsLeft) shards.push(ledger.take(size.next().value));
  return shards;
}

it('plays the same battles however a job is cut, and whichever shards a crash loses', () => {
  const property = fc.property(jobs, sizes, fc.infiniteStream(fc.boolean()), (job, size, survives) => {
    const first = new Ledger(job);
    const kept = drain(first, size).filter(() => survives.next().value);
    for (const shard of kept.toReversed()) first.enter(shard, { tallies: [] });
    const resumed = drain(new Ledger(job, structuredClone(first.accounts)), size);

    const whole = battlesOf(job, [[0, cellCount(job)]]);
    expect(battlesOf(job, [...kept, ...resumed])).toEqual(whole);
    expect(new Set(whole.map((battle) => battle.split(':')[1])).size).toBe(job.battles);
  });
  fc.assert(property, { seed: 1 });
});

it('gives the Wilson interval over the decided battles', () => {
  // Newcombe (1998), example 81 of 263.
  const { decided, low, high } = winRate({ ...emptyTally(), p1: 81, p2: 180, tie: 2, desync: 50 });
  expect([decided, low.toFixed(4), high.toFixed(4)]).toEqual([263, '0.2553', '0.3662']);
});

it('refuses the win rate of something that is not an outcome', () => {
  expect(() => winRate(emptyTally(), 'P2')).toThrow('outcome must be one of');
});

it('visits each of very many pairs of teams once, since their positions are not kept', () => {
  const job = { matchups: Array(3000).fill([0, 1]), battles: 50_000, policies: ['random', 'random'] };
  expect(cellCount(job)).toBe(3000);
  expect(new Set(battlesOf(job, [[0, 3000]])).size).toBe(50_000);
});
