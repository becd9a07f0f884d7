import { setImmediate as nextTick } from 'node:timers/promises';
import type { Engine } from '../battle/engine.ts';
import type { Tally } from '../battle/tally.ts';
import { checkString } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { hasPolicyModule, type Job } from './job.ts';
import { Ledger } from './ledger.ts';
import { checkThreads, settingsOf, type BatchOptions } from './options.ts';
import { Runner } from './runner.ts';
import { Schedule, type Executor } from './schedule.ts';

/** This thread plays in short slices, so that its event loop stays alive. */
const SLICE_MILLISECONDS = 15;
/** Starting threads takes about a tenth of a second, so only a longer job gains from them. */
const WORTH_THREADS_MILLISECONDS = 300;
const WARM_UP_MILLISECONDS = 50;
const CHECKPOINT_MILLISECONDS = 500;

/** What a result rests on. */
export interface Assumptions extends Pick<Job, 'gen' | 'seed' | 'maxTurns'> {
  /** The battles' options in force, defaults included. */
  settings: Record<string, unknown>;
}

export interface Outcome extends Assumptions {
  /** False if the job was stopped early. */
  complete: boolean;
}

export interface RunOptions extends BatchOptions {
  /** Given each battle as a record. The job then runs on this thread alone. */
  onRecord?: (record: object) => unknown;
}

type Subject = Pick<Job, 'teams' | 'matchups' | 'battles' | 'separate'>;

export async function runJob(engine: Engine, subject: Subject, options: RunOptions): Promise<[Tally[], Outcome]> {
  const checkpoint =
    options.checkpoint === undefined
      ? undefined
      : new (await import('./checkpoint.ts')).Checkpoint(checkString(options.checkpoint, 'checkpoint'));
  const job: Job = {
    gen: engine.gen,
    ...subject,
    ...settingsOf({ ...options, seed: options.seed ?? checkpoint?.seed }),
  };
  refuseClashes(job, options);
  const runner = await Runner.create(job, engine);
  // Bad options are refused here, before any thread or worker meets them.
  const settings = { ...runner.start(0).settings };

  const ledger = new Ledger(job, checkpoint?.open(job));
  checkpoint?.write(ledger.accounts);
  const schedule = new Schedule(ledger);
  const grow = await staff(schedule, runner, options);
  const began = performance.now();
  const resumed = ledger.battles;
  let saved = began;
  const afterShard = async (): Promise<void> => {
    const now = performance.now();
    if (now - saved > CHECKPOINT_MILLISECONDS) {
      checkpoint?.write(ledger.accounts);
      saved = performance.now();
    }
    const speed = ((ledger.battles - resumed) / (now - began)) * 1000;
    const secondsLeft = now - began > WARM_UP_MILLISECONDS && speed ? (job.battles - ledger.battles) / speed : null;
    options.onProgress?.({ done: ledger.battles, total: job.battles, secondsLeft });
    if (now - began > WARM_UP_MILLISECONDS && schedule.millisecondsLeft > WORTH_THREADS_MILLISECONDS) await grow?.();
  };
  try {
    await schedule.run(afterShard, options.signal);
  } finally {
    checkpoint?.write(ledger.accounts);
  }
  const { gen, seed, maxTurns } = job;
  return [ledger.accounts.tallies, { complete: ledger.battles === job.battles, gen, seed, maxTurns, settings }];
}

function refuseClashes(job: Job, { redis, checkpoint, threads, onRecord }: RunOptions): void {
  const clash =
    (redis !== undefined && hasPolicyModule(job) && 'a job sent through Redis carries no code, so no policy module') ||
    (redis !== undefined && threads !== undefined && 'with Redis, each worker chooses its own number of threads') ||
    (onRecord && (redis ?? checkpoint) !== undefined && 'battles cannot be saved with Redis or a checkpoint');
  if (clash) throw new CartwrightError('argument', clash);
}

/** Gives the schedule its executors. Returns the call that adds the other threads, if there are any. */
async function staff(schedule: Schedule, runner: Runner, options: RunOptions): Promise<(() => Promise<void>) | null> {
  if (options.redis !== undefined) {
    const { QueueExecutor } = await import('./queue/executor.ts');
    schedule.add(await QueueExecutor.create(runner.job, checkString(options.redis, 'redis')));
    return null;
  }
  const others = checkThreads(options.threads) - 1;
  schedule.add(thisThread(runner, options));
  if (!others || options.onRecord) return null;
  let adding: Promise<void> | undefined;
  return () =>
    (adding ??= import('./pool.ts').then(({ threadExecutor }) => schedule.add(threadExecutor(runner.job, others))));
}

function thisThread(runner: Runner, { onRecord }: RunOptions): Executor {
  return {
    capacity: 1,
    slice: SLICE_MILLISECONDS,
    play: (shard) => nextTick().then(() => (onRecord ? runner.record(shard, onRecord) : runner.play(shard))),
  };
}
