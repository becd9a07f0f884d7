import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job as QueuedJob, Queue } from 'bullmq';
import { CartwrightError } from '../../core/errors.ts';
import type { Job, Shard, ShardResult } from '../job.ts';
import type { Executor } from '../schedule.ts';
import {
  connect,
  isRefusal,
  mayPass,
  refusalBy,
  RETRY_MILLISECONDS,
  sparingly,
  type Connection,
} from './connection.ts';
import { engineVersion, QUEUE, type Delivery, type Order } from './messages.ts';

const POLL_MILLISECONDS = 40;
const LEAST_CAPACITY = 4;
/** What a coordinator that was killed leaves behind expires after this long. */
const KEEP_SECONDS = 3600;
/** How long Redis may refuse a job's first order. After that, a refusal that may pass is waited out. */
const FIRST_ORDER_MILLISECONDS = 4000;
const NO_WORKER_MILLISECONDS = 5000;
const CLEAN_UP_MILLISECONDS = 500;

/**
 * Hands shards to workers through BullMQ. Redis holds nothing that cannot be sent again: this side asks after each
 * shard until it has the result, and orders it anew if Redis has lost it.
 */
export class QueueExecutor implements Executor {
  capacity = LEAST_CAPACITY;
  readonly slice = 500;
  private readonly connection: Connection;
  private readonly stallSeconds: number;
  private readonly notify: (message: string) => void;
  private readonly queue: Queue<Order, Delivery>;
  private readonly json: string;
  private readonly engine = engineVersion();
  private readonly id = randomUUID();
  private readonly key = `${QUEUE}:job:${this.id}`;
  private readonly ordered = new Set<string>();
  private closed = false;
  private patientUntil = performance.now() + FIRST_ORDER_MILLISECONDS;
  private lastDelivery = performance.now();

  static async create(
    job: Job,
    url: string,
    stallSeconds: number,
    onNotice?: (message: string) => void,
  ): Promise<QueueExecutor> {
    return new QueueExecutor(job, await connect(url), stallSeconds, sparingly(onNotice));
  }

  private constructor(job: Job, connection: Connection, stallSeconds: number, notify: (message: string) => void) {
    this.connection = connection;
    this.stallSeconds = stallSeconds;
    this.notify = notify;
    this.json = JSON.stringify(job);
    this.queue = new connection.bullmq.Queue(QUEUE, { connection: connection.redis });
    // Outages are expected, and the connection mends itself. A refusal also fails the call that met it.
    this.queue.on('error', () => {});
    connection.redis.on('reconnecting', () => notify(`lost Redis at ${connection.host}; trying again`));
  }

  async play(shard: Shard): Promise<ShardResult> {
    const id = `${this.id}-${shard[0]}`;
    this.ordered.add(id);
    while (!this.closed) {
      const delivery = await this.askAfter(id, shard).catch((error: unknown) => this.waitOut(error));
      if (!delivery) continue;
      this.ordered.delete(id);
      this.lastDelivery = performance.now();
      return delivery;
    }
    throw new Error('the job has stopped');
  }

  async close(): Promise<void> {
    this.closed = true;
    const removals = [this.connection.redis.del(this.key), ...[...this.ordered].map((id) => this.queue.remove(id))];
    const closing = Promise.allSettled(removals).then(() => this.queue.close());
    await Promise.race([closing, sleep(CLEAN_UP_MILLISECONDS, null, { ref: false })]);
    this.connection.redis.disconnect();
  }

  private async askAfter(id: string, shard: Shard): Promise<Delivery> {
    const queued = await this.queue.getJob(id);
    if (queued?.finishedOn) return this.collect(queued);
    if (!queued) await this.order(id, shard);
    if (performance.now() - this.lastDelivery > NO_WORKER_MILLISECONDS) {
      this.lastDelivery = performance.now();
      if (!(await this.queue.getActiveCount()))
        this.notify('waiting for a worker: start `cartwright worker --redis URL`');
    }
    return sleep(POLL_MILLISECONDS, null);
  }

  private waitOut(error: unknown): Promise<null> {
    if (!isRefusal(error)) throw error;
    const refusal = refusalBy(this.connection, error);
    if (!mayPass(error) || performance.now() > this.patientUntil) throw refusal;
    if (this.patientUntil === Infinity) this.notify(`waiting, as ${refusal.message}`);
    return sleep(RETRY_MILLISECONDS, null);
  }

  private async order(id: string, shard: Shard): Promise<void> {
    const { redis } = this.connection;
    if (!(await redis.expire(this.key, KEEP_SECONDS))) await redis.set(this.key, this.json, 'EX', KEEP_SECONDS);
    const keep = { age: KEEP_SECONDS };
    const order = { engine: this.engine, job: this.key, shard, stallSeconds: this.stallSeconds };
    await this.queue.add('shard', order, { jobId: id, removeOnComplete: keep, removeOnFail: keep });
    this.patientUntil = Infinity;
    // One shard waiting for each that is being played, however many workers come and go.
    this.capacity = LEAST_CAPACITY + 2 * (await this.queue.getActiveCount());
  }

  private async collect({ id, failedReason, returnvalue }: QueuedJob<Order, Delivery>): Promise<Delivery> {
    if (failedReason) throw new CartwrightError('unsupported', `a worker refused the job: ${failedReason}`);
    await this.queue.remove(id!);
    return returnvalue;
  }
}
