import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job as QueuedJob, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { CartwrightError } from '../../core/errors.ts';
import type { Job, Shard, ShardResult } from '../job.ts';
import type { Executor } from '../schedule.ts';
import { connect, type Connection } from './connection.ts';
import { engineVersion, QUEUE, type Delivery, type Order } from './messages.ts';

const POLL_MILLISECONDS = 40;
const LEAST_CAPACITY = 4;
/** What a coordinator that was killed leaves behind expires after this long. */
const KEEP_SECONDS = 3600;
const CLEAN_UP_MILLISECONDS = 500;

/**
 * Hands shards to workers through BullMQ. Redis holds nothing that cannot be sent again: this side asks after each
 * shard until it has the result, and orders it anew if Redis has lost it.
 */
export class QueueExecutor implements Executor {
  capacity = LEAST_CAPACITY;
  readonly slice = 500;
  private readonly redis: Redis;
  private readonly queue: Queue<Order, Delivery>;
  private readonly json: string;
  private readonly engine = engineVersion();
  private readonly id = randomUUID();
  private readonly key = `${QUEUE}:job:${this.id}`;
  private readonly ordered = new Set<string>();
  private closed = false;

  static async create(job: Job, url: string): Promise<QueueExecutor> {
    return new QueueExecutor(job, await connect(url));
  }

  private constructor(job: Job, { bullmq, redis }: Connection) {
    this.redis = redis;
    this.json = JSON.stringify(job);
    this.queue = new bullmq.Queue(QUEUE, { connection: redis });
    // Outages are expected, and the connection mends itself.
    this.queue.on('error', () => {});
  }

  async play(shard: Shard): Promise<ShardResult> {
    const id = `${this.id}-${shard[0]}`;
    this.ordered.add(id);
    while (!this.closed) {
      const queued = await this.queue.getJob(id);
      if (!queued) await this.order(id, shard);
      const delivery = queued?.finishedOn ? await this.collect(queued) : await sleep(POLL_MILLISECONDS, null);
      if (!delivery) continue;
      this.ordered.delete(id);
      return delivery;
    }
    throw new Error('the job has stopped');
  }

  async close(): Promise<void> {
    this.closed = true;
    const removals = [this.redis.del(this.key), ...[...this.ordered].map((id) => this.queue.remove(id))];
    const closing = Promise.allSettled(removals).then(() => this.queue.close());
    await Promise.race([closing, sleep(CLEAN_UP_MILLISECONDS, null, { ref: false })]);
    this.redis.disconnect();
  }

  private async order(id: string, shard: Shard): Promise<void> {
    if (!(await this.redis.expire(this.key, KEEP_SECONDS)))
      await this.redis.set(this.key, this.json, 'EX', KEEP_SECONDS);
    const keep = { age: KEEP_SECONDS };
    const order = { engine: this.engine, job: this.key, shard };
    await this.queue.add('shard', order, { jobId: id, removeOnComplete: keep, removeOnFail: keep });
    // One shard waiting for each that is being played, however many workers come and go.
    this.capacity = LEAST_CAPACITY + 2 * (await this.queue.getActiveCount());
  }

  private async collect({ id, failedReason, returnvalue }: QueuedJob<Order, Delivery>): Promise<Delivery> {
    if (failedReason) throw new CartwrightError('unsupported', `a worker refused the job: ${failedReason}`);
    await this.queue.remove(id!);
    return returnvalue;
  }
}
