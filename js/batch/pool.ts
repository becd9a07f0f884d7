import { Piscina } from 'piscina';
import { CartwrightError } from '../core/errors.ts';
import { THREAD_FILE } from './files.ts';
import type { Job, Shard, ShardResult } from './job.ts';
import type { Executor } from './schedule.ts';
import type { Answer, Task } from './thread.ts';

/** A thread holds its next shard too, so it never waits for the busy main thread. */
const SHARDS_A_THREAD = 2;
const SLICE_MILLISECONDS = 60;

export type SharedJob = Omit<Task, 'shard'>;

export function shareJob(key: string, json: string): SharedJob {
  const job = new Uint8Array(new SharedArrayBuffer(Buffer.byteLength(json)));
  new TextEncoder().encodeInto(json, job);
  return { key, job };
}

export class Pool {
  private readonly piscina: Piscina<Task, Answer>;

  constructor(threads: number, shardsAThread = 1) {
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

  async play(job: SharedJob, shard: Shard): Promise<ShardResult> {
    const answer = await this.piscina.run({ ...job, shard });
    if ('refusal' in answer) throw new CartwrightError(answer.code, answer.refusal);
    return answer;
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}

export function threadExecutor(job: Job, threads: number): Executor {
  const pool = new Pool(threads, SHARDS_A_THREAD);
  const shared = shareJob('only', JSON.stringify(job));
  return {
    capacity: threads * SHARDS_A_THREAD,
    slice: SLICE_MILLISECONDS,
    play: (shard) => pool.play(shared, shard),
    close: () => pool.close(),
  };
}
