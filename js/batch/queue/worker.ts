import { checkObject, checkString } from '../../core/check.ts';
import { hasPolicyModule, type Job } from '../job.ts';
import { checkThreads } from '../options.ts';
import type { SharedJob } from '../pool.ts';
import { connect, isRefusal, mayPass, refusalBy, sparingly, type Connection } from './connection.ts';
import { engineVersion, QUEUE, type Delivery, type Order } from './messages.ts';

export interface WorkerOptions {
  /** Such as `redis://host:6379`. */
  redis: string;
  /** Every core by default. */
  threads?: number;
  /** Told of each shard that the worker refuses. */
  onRefusal?: (reason: string) => void;
  /** Told why the worker is waiting, as when Redis is gone or refuses it. */
  onNotice?: (message: string) => void;
}

export interface BatchWorker {
  /** Workers take only jobs from the same engine version. */
  engine: string;
  threads: number;
  /** Stops at once. Other workers take over the shards that were being played. */
  close: () => Promise<void>;
}

/** A shard goes back to the queue this long after its worker dies. */
const LOCK_MILLISECONDS = 3000;

/** Plays the shards that `sim` and `matrix` hand out through Redis, until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<BatchWorker> {
  checkObject(options, 'options', ['redis', 'threads', 'onRefusal', 'onNotice']);
  const threads = checkThreads(options.threads);
  const connection = await connect(checkString(options.redis, 'redis'));
  const { bullmq, redis, host } = connection;
  await checkPermissions(connection);
  const { Pool, shareJob } = await import('../pool.ts');
  const pool = new Pool(threads);
  const engine = engineVersion();
  let latest: SharedJob | undefined;

  async function play({ data: order }: { data: Order }): Promise<Delivery> {
    if (order.engine !== engine) throw new Error(`it is from engine ${order.engine}, and this worker runs ${engine}`);
    if (latest?.key !== order.job) {
      const json = await redis.get(order.job);
      if (json === null) return null;
      const job: Job = JSON.parse(json);
      if (hasPolicyModule(job)) throw new Error('it names a policy module, and jobs carry no code');
      latest = shareJob(order.job, job, { stallSeconds: order.stallSeconds });
    }
    return pool.play(latest, order.shard);
  }

  const worker = new bullmq.Worker<Order, Delivery>(QUEUE, play, {
    connection: redis,
    concurrency: threads,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: 200,
    drainDelay: 1,
  });
  const notify = sparingly(options.onNotice);
  // Outages are expected, and the connection mends itself.
  redis.on('reconnecting', () => notify(`lost Redis at ${host}; trying again`));
  worker.on('error', (error) => isRefusal(error) && notify(`waiting, as ${refusalBy(connection, error).message}`));
  worker.on('failed', (_, error) => options.onRefusal?.(error.message));
  await worker.waitUntilReady();

  async function close(): Promise<void> {
    await worker.close(true);
    // Before the pool goes, so that the shards it drops are not reported as refused.
    redis.disconnect();
    await pool.close();
  }
  return { engine, threads, close };
}

/** BullMQ reads the server's version and runs scripts, and would wait for ever to be allowed to. */
async function checkPermissions(connection: Connection): Promise<void> {
  const { redis } = connection;
  try {
    await Promise.all([redis.info('server'), redis.eval('return 0', 1, `bull:${QUEUE}:meta`)]);
  } catch (error) {
    if (mayPass(error)) return;
    redis.disconnect();
    throw refusalBy(connection, error);
  }
}
