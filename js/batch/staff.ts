// Decides where a job's shards are played.
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Engine } from '../battle/engine.ts';
import { checkString } from '../core/check.ts';
import { cellCount, mayBeSlow, type Job, type ShardResult } from './job.ts';
import { checkStallSeconds, checkThreads, type RunOptions } from './options.ts';
import { Runner } from './runner.ts';
import type { Executor } from './schedule.ts';

/** This thread plays in short slices, so that its event loop stays alive. */
const SLICE_MILLISECONDS = 15;
/** However long its battles are, the first slice has about this many turns at most. */
const FIRST_SLICE_TURNS = 16_000;

export interface Staff {
  first: Executor;
  /** Starts the other threads, for a job that proves long. */
  more?: () => Promise<Executor>;
}

export async function staffFor(job: Job, engine: Engine, options: RunOptions): Promise<Staff> {
  const { redis, onRecord, onNotice } = options;
  const terms = { stallSeconds: checkStallSeconds(options.stallSeconds), withRecords: onRecord !== undefined };
  if (redis !== undefined) {
    const { QueueExecutor } = await import('./queue/executor.ts');
    return { first: await QueueExecutor.create(job, checkString(redis, 'redis'), terms.stallSeconds, onNotice) };
  }
  const threads = checkThreads(options.threads);
  const pool = async (size: number): Promise<Executor> => (await import('./pool.ts')).threadExecutor(job, size, terms);
  // A battle that may take long, or never end, must not be played where it would keep a signal from being heard.
  const first = mayBeSlow(job)
    ? await pool(Math.min(threads, cellCount(job)))
    : thisThread(job, await Runner.create(job, engine), terms.withRecords);
  if (onRecord) return { first: passingOnRecords(first, onRecord) };
  return mayBeSlow(job) || threads === 1 ? { first } : { first, more: () => pool(threads - 1) };
}

function thisThread(job: Job, runner: Runner, withRecords: boolean): Executor {
  return {
    capacity: 1,
    slice: SLICE_MILLISECONDS,
    firstShard: Math.ceil(FIRST_SLICE_TURNS / job.maxTurns / (job.battles / cellCount(job))),
    play: (shard) => nextTick().then(() => (withRecords ? runner.record(shard) : runner.play(shard))),
  };
}

/** Shards finish in the order in which they were handed out, so the records do not depend on the threads. */
function passingOnRecords(executor: Executor, onRecord: (record: object) => unknown): Executor {
  let earlier: Promise<ShardResult> | undefined;
  let closed = false;
  return {
    ...executor,
    play: (shard) =>
      (earlier = Promise.all([executor.play(shard), earlier]).then(async ([{ records, ...result }]) => {
        for (const record of records!) if (!closed) await onRecord(record);
        return result;
      })),
    close: async () => {
      closed = true;
      await executor.close?.();
    },
  };
}
