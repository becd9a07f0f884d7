import { Piscina } from 'piscina';
import { CartwrightError } from '../core/errors.ts';
import { THREAD_FILE } from './files.ts';
import { mayBeSlow, type Job, type Shard, type ShardResult } from './job.ts';
import type { Executor } from './schedule.ts';
import { stallLimit, StallWatch } from './stall.ts';
import type { Answer, Task } from './thread.ts';

const SLICE_MILLISECONDS = 60;

export interface Terms {
  stallSeconds: number;
  withRecords?: boolean;
}

export type SharedJob = Pick<Task, 'key' | 'job'> & Terms;

export function shareJob(key: string, job: Job, terms: Terms): SharedJob {
  const json = JSON.stringify(job);
  const bytes = new Uint8Array(new SharedArrayBuffer(Buffer.byteLength(json)));
  new TextEncoder().encodeInto(json, bytes);
  return { key, job: bytes, ...terms, stallSeconds: stallLimit(job, terms.stallSeconds) };
}

export class Pool {
  private readonly piscina: Piscina<Task, Answer>;
  private readonly shardsAThread: number;

  constructor(threads: number, shardsAThread = 1) {
    this.shardsAThread = shardsAThread;
    this.piscina = new Piscina({
      filename: THREAD_FILE.href,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: shardsAThread,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // A thread that dies also rejects its tasks, which is where it is reported.
    this.piscina.on('error', () => {});
  }

  async play({ stallSeconds, ...job }: SharedJob, shard: Shard): Promise<ShardResult> {
    const watch = new StallWatch(stallSeconds);
    // The signal replaces a stalled thread. It also keeps a thread to one shard, so a pool that holds more goes without.
    const signal = this.shardsAThread === 1 ? watch.signal : null;
    const answer = await watch.over(this.piscina.run({ ...job, shard, pulse: watch.pulse }, { signal }));
    if ('refusal' in answer) throw new CartwrightError(answer.code, answer.refusal);
    return answer;
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}

export function threadExecutor(job: Job, threads: number, terms: Terms): Executor {
  // While the main thread plays too, a thread holds its next shard so that it never waits for one.
  const shardsAThread = mayBeSlow(job) ? 1 : 2;
  const pool = new Pool(threads, shardsAThread);
  const shared = shareJob('only', job, terms);
  return {
    capacity: threads * shardsAThread,
    slice: SLICE_MILLISECONDS,
    play: (shard) => pool.play(shared, shard),
    close: () => pool.close(),
  };
}
