// Stored work is trusted for what it does, not for what made it: some of it is played again, and must come out the same.
import { createHash } from 'node:crypto';
import { COUNTS, type Tally } from '../battle/tally.ts';
import type { Shard, ShardResult } from './job.ts';

/** Finished cells, and a digest of what they counted. */
export interface Sample {
  shards: Shard[];
  digest: string;
  milliseconds: number;
}

const MOST_SAMPLES = 64;
/** Kept however slow the battles are. */
const FEWEST_SAMPLES = 8;
const MOST_MILLISECONDS = 1500;

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Only the counts go in, as the words for a cause may change between releases. */
export function sampleOf(shards: Shard[], results: ShardResult[]): Sample {
  const sums: number[][] = [];
  const add = (index: number, tally: Tally): number[] =>
    (sums[index] = COUNTS.map((count, column) => (sums[index]?.[column] ?? 0) + tally[count]));
  for (const [index, tally] of results.flatMap(({ tallies }) => tallies)) if (tally.battles) add(index, tally);
  const milliseconds = Math.ceil(results.reduce((sum, result) => sum + result.milliseconds, 0));
  return { shards, digest: digest([shards, Object.entries(sums)]), milliseconds };
}

/** Keeps as many as are quick to play again. Those with the lowest digests are a fair draw from the whole job. */
export function withSample(samples: readonly Sample[], sample: Sample): Sample[] {
  let milliseconds = 0;
  return [...samples, sample]
    .sort((one, other) => (one.digest < other.digest ? -1 : 1))
    .filter((kept, index) => (milliseconds += kept.milliseconds) <= MOST_MILLISECONDS || index < FEWEST_SAMPLES)
    .slice(0, MOST_SAMPLES);
}

export async function stillHolds(sample: Sample, play: (shard: Shard) => Promise<ShardResult>): Promise<boolean> {
  const results: ShardResult[] = [];
  for (const shard of sample.shards) results.push(await play(shard));
  return sampleOf(sample.shards, results).digest === sample.digest;
}
