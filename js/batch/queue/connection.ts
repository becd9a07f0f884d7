import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { CartwrightError, messageOf } from '../../core/errors.ts';

const RETRY_MILLISECONDS = 200;

export interface Connection {
  bullmq: typeof BullMq;
  redis: Redis;
}

/** Fails at once if Redis is not there. Once connected, it rides out any outage. */
export async function connect(url: string): Promise<Connection> {
  const address = URL.parse(url);
  if (!address?.hostname || !/^rediss?:$/.test(address.protocol)) {
    throw new CartwrightError('argument', 'the Redis URL must look like redis://host:6379');
  }
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch((cause: unknown) => {
    const advice = 'sharing a job through Redis needs two more packages: npm install bullmq@6 ioredis@5';
    throw new CartwrightError('load', advice, { cause });
  });
  let connected = false;
  let problem: unknown;
  // Not `lazyConnect`: BullMQ's copies of the client would inherit it, and give up if their first attempt failed.
  const redis = new ioredis.Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => (connected ? RETRY_MILLISECONDS : null),
  });
  redis.on('error', (error) => (problem ??= error));
  connected = await new Promise((settle) => redis.once('ready', () => settle(true)).once('close', () => settle(false)));
  if (connected) return { bullmq, redis };
  // Only the host is named, because the URL may hold a password.
  throw new CartwrightError('load', `cannot reach Redis at ${address.host}: ${messageOf(problem ?? 'it hung up')}`);
}
