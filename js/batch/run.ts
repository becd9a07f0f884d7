import { once } from 'node:events';
import type { Engine } from '../battle/engine.ts';
import type { Tally } from '../battle/tally.ts';
import { checkString } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Checkpoint } from './checkpoint.ts';
import { hasPolicyModule, type Job } from './job.ts';
import { Ledger } from './ledger.ts';
import { Matchups } from './matchups.ts';
import { settingsOf, type RunOptions } from './options.ts';
import { Pace } from './progress.ts';
import { Schedule, type Executor } from './schedule.ts';
import { staffFor } from './staff.ts';

/** Starting threads takes about a tenth of a second, so only a longer job gains from them. */
const WORTH_THREADS_MILLISECONDS = 300;

/** What a result rests on. */
export interface Assumptions extends Pick<Job, 'gen' | 'seed' | 'maxTurns'> {
  /** The battles' options in force, defaults included. */
  settings: Record<string, unknown>;
}

export interface Outcome extends Assumptions {
  /** False if the job was stopped early. */
  complete: boolean;
}

type Subject = Omit<Job, 'gen' | keyof ReturnType<typeof settingsOf>>;

export async function runJob(engine: Engine, subject: Subject, options: RunOptions): Promise<[Tally[], Outcome]> {
  const checkpoint =
    options.checkpoint === undefined
      ? undefined
      : new (await import('./checkpoint.ts')).Checkpoint(checkString(options.checkpoint, 'checkpoint'));
  const job: Job = {
    gen: engine.gen,
    ...subject,
    ...(checkpoint?.beganInVersion1 && {
      teams: (await import('./checkpoint-1.ts')).withGendersOfVersion1(subject.teams),
    }),
    ...settingsOf({ ...options, seed: options.seed ?? checkpoint?.seed }),
  };
  refuseClashes(job, options);
  // Bad options are refused here, before any thread or worker meets them.
  const settings = { ...new Matchups(job, engine).start(0).settings };
  const { accounts, battles } = await play(job, engine, options, checkpoint);
  const { gen, seed, maxTurns } = job;
  return [accounts.tallies, { complete: battles === job.battles, gen, seed, maxTurns, settings }];
}

async function play(job: Job, engine: Engine, options: RunOptions, checkpoint?: Checkpoint): Promise<Ledger> {
  const { signal, onProgress } = options;
  const { first, more } = await staffFor(job, engine, options);
  let others: Promise<Executor> | undefined;
  try {
    const opening = checkpoint?.open(job, (shard) => first.play(shard));
    const ledger = new Ledger(job, opening && (await unlessStopped(opening, signal)));
    // Work that was not checked to its end is neither reported nor written over.
    if (signal?.aborted) return ledger;
    checkpoint?.write(ledger.accounts);

    const schedule = new Schedule(ledger, (shard, result) => checkpoint?.note(shard, result, ledger.accounts));
    const pace = new Pace(job, ledger);
    const afterShard = async (): Promise<void> => {
      const progress = pace.progress();
      onProgress?.(progress);
      const isLong = progress.secondsLeft !== null && schedule.millisecondsLeft > WORTH_THREADS_MILLISECONDS;
      if (isLong && more && !others) schedule.add(await (others = more()));
    };
    schedule.add(first);
    await schedule.run(afterShard, signal).finally(() => checkpoint?.write(ledger.accounts));
    return ledger;
  } finally {
    await Promise.all([first.close?.(), others?.then((executor) => executor.close?.())]);
  }
}

function unlessStopped<T>(work: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  if (!signal) return work;
  return Promise.race([work, signal.aborted ? undefined : once(signal, 'abort').then(() => undefined)]);
}

function refuseClashes(job: Job, { redis, checkpoint, threads, onRecord }: RunOptions): void {
  const clash =
    (redis !== undefined && hasPolicyModule(job) && 'a job sent through Redis carries no code, so no policy module') ||
    (redis !== undefined && threads !== undefined && 'with Redis, each worker chooses its own number of threads') ||
    (onRecord && (redis ?? checkpoint) !== undefined && 'battles cannot be saved with Redis or a checkpoint');
  if (clash) throw new CartwrightError('argument', clash);
}
