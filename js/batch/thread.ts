// What each worker thread runs.
import { CartwrightError, type ErrorCode } from '../core/errors.ts';
import { loadEngine } from './engines.ts';
import type { Job, Shard, ShardResult } from './job.ts';
import { Runner } from './runner.ts';

export interface Task {
  key: string;
  /** The job's JSON in shared memory, so that a large job is not copied for each shard. */
  job: Uint8Array;
  shard: Shard;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Answer = ShardResult | { code: ErrorCode; refusal: string };

let current: { key: string; runner: Promise<Runner> } | undefined;

async function createRunner(json: Uint8Array): Promise<Runner> {
  const job: Job = JSON.parse(new TextDecoder().decode(json));
  return Runner.create(job, await loadEngine(job.gen, job.content));
}

export default async function play({ key, job, shard }: Task): Promise<Answer> {
  try {
    if (current?.key !== key) current = { key, runner: createRunner(job) };
    return (await current.runner).play(shard);
  } catch (error) {
    if (error instanceof CartwrightError) return { code: error.code, refusal: error.message };
    throw error;
  }
}
