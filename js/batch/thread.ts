// What each worker thread runs.
import { CartwrightError, type ErrorCode } from '../core/errors.ts';
import type { SearchResult } from '../search/types.ts';
import type { AdviceTask } from './advice.ts';
import { loadEngine } from './engines.ts';
import type { Job, Shard, ShardResult } from './job.ts';
import { Runner } from './runner.ts';

export interface Task {
  key: string;
  /** The job's JSON in shared memory, so that a large job is not copied for each shard. */
  job: Uint8Array;
  shard: Shard;
  withRecords?: boolean;
  /** Shared with a `StallWatch`. */
  pulse: Int32Array;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Answer = ShardResult | { code: ErrorCode; refusal: string };

let current: { key: string; runner: Promise<Runner> } | undefined;
let pulse: Int32Array;

async function createRunner(json: Uint8Array): Promise<Runner> {
  const job: Job = JSON.parse(new TextDecoder().decode(json));
  return Runner.create(job, await loadEngine(job.gen, job.content), () => Atomics.add(pulse, 0, 1));
}

export default async function play({ key, job, shard, ...task }: Task): Promise<Answer> {
  try {
    if (current?.key !== key) current = { key, runner: createRunner(job) };
    const runner = await current.runner;
    pulse = task.pulse;
    return task.withRecords ? runner.record(shard) : runner.play(shard);
  } catch (error) {
    if (error instanceof CartwrightError) return { code: error.code, refusal: error.message };
    throw error;
  }
}

let adviser: ReturnType<typeof loadEngine> | undefined;

/** A part of `advise`, whose threads serve one decision. */
export async function search({ gen, content, saved, player, options }: AdviceTask): Promise<SearchResult> {
  return (await (adviser ??= loadEngine(gen, content))).restore(saved).search(player, options);
}
