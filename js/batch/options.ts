import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { planPlayouts } from '../battle/playouts.ts';
import type { WinRate } from '../battle/tally.ts';
import { isPolicyName, type PolicyName } from '../battle/types.ts';
import { checkInteger, checkList, checkObject, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Seed } from '../core/seed.ts';
import type { Wishes } from '../formats/terms.ts';
import type { Job } from './job.ts';

const MOST_THREADS = 256;
const STALL_SECONDS = 60;

/** A built-in policy, or the path or file URL of a module whose default export is a policy function. */
export type BatchPolicy = PolicyName | { module: string | URL };

export interface Progress {
  /** Battles played, including any from a checkpoint. */
  done: number;
  total: number;
  /** Null until there is a speed to go by. */
  secondsLeft: number | null;
  /** p1's so far. A matrix has none. */
  winRate?: WinRate;
}

export interface BatchOptions extends Wishes {
  /** Fewer by default if a side searches. */
  battles?: number;
  /** By default the checkpoint's seed, or a random one. */
  seed?: Seed;
  /** One for both sides, or one each. `search` by default. */
  policy?: BatchPolicy | readonly [BatchPolicy, BatchPolicy];
  maxTurns?: number;
  /** Every core by default. Threads start only once the job proves long enough to gain from them. */
  threads?: number;
  /** Hands the shards to workers through this Redis URL instead. */
  redis?: string;
  /** A file that keeps the work done, from which the same job resumes. */
  checkpoint?: string;
  /** The job fails if a battle makes no progress for this long. 60 by default. */
  stallSeconds?: number;
  /** Stops the job, which then returns the result so far. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Told why the job is waiting, as when Redis refuses writes for a while. */
  onNotice?: (message: string) => void;
}

export interface RunOptions extends BatchOptions {
  /** The `report` on each Pokémon covers the first battles, up to this many: 10,000 by default, and 0 for none. */
  reportBattles?: number;
  /** Given each battle as a record, in order. */
  onRecord?: (record: object) => unknown;
}

export const BATCH_OPTIONS = [
  'gen',
  'format',
  'options',
  'content',
  'battles',
  'seed',
  'policy',
  'maxTurns',
  'threads',
  'redis',
  'checkpoint',
  'stallSeconds',
  'signal',
  'onProgress',
  'onNotice',
];

export function checkThreads(threads: unknown = Math.min(availableParallelism(), MOST_THREADS)): number {
  return checkInteger(threads, 'threads', 1, MOST_THREADS);
}

export function checkStallSeconds(seconds: unknown = STALL_SECONDS): number {
  return checkInteger(seconds, 'stallSeconds', 1);
}

export function settingsOf(given: BatchOptions): Pick<Job, 'options' | 'content' | 'seed' | 'policies' | 'maxTurns'> {
  const { options = {}, content, policy } = given;
  const { seed, maxTurns } = planPlayouts({ seed: given.seed, maxTurns: given.maxTurns });
  const [p1, p2] = Array.isArray(policy) ? checkList(policy, 'policy', 2, 2) : [policy, policy];
  if (checkObject(options, 'options').seed !== undefined) {
    throw new CartwrightError(
      'argument',
      'a job has one seed for all its battles: give it beside `options`, not in them',
    );
  }
  return { options, content, seed, policies: [asData(p1), asData(p2)], maxTurns };
}

function asData(policy: unknown): Job['policies'][0] {
  if (isPolicyName(policy)) return policy;
  const module = (policy as { module?: unknown } | null)?.module;
  if (typeof module !== 'string' && !(module instanceof URL)) {
    refuse('policy', '"search", "search:N", "greedy", "random" or { module: path }', policy);
  }
  return { module: String(module).startsWith('file:') ? String(module) : pathToFileURL(String(module)).href };
}
