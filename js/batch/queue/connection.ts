import { setTimeout as sleep } from 'node:timers/promises';
import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { CartwrightError, messageOf } from '../../core/errors.ts';

export const RETRY_MILLISECONDS = 200;
const GREETING_MILLISECONDS = 10_000;

/** Refusals that end by themselves, as when a replica comes back or memory is freed. */
const PASSING = /\b(NOREPLICAS|READONLY|LOADING|BUSY|MASTERDOWN|TRYAGAIN|MISCONF|OOM)\b/;

export interface Connection {
  bullmq: typeof BullMq;
  redis: Redis;
  /** Messages name only this, because the URL may hold a password. */
  host: string;
}

/** Whether Redis answered with an error, as against not answering. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError';
}

export function mayPass(error: unknown): boolean {
  return isRefusal(error) && PASSING.test(messageOf(error));
}

export function refusalBy({ host }: Connection, cause: unknown): CartwrightError {
  const reason = messageOf(cause).replace(/ script: \w+, on @.*/, '');
  return new CartwrightError('load', `Redis at ${host} refuses: ${reason}`);
}

/** The URL in its normal form, since ioredis turns TLS on only for a scheme in lower case. */
function readUrl(url: string): URL {
  const refuse = (problem: string): never => {
    throw new CartwrightError('argument', `the Redis URL ${problem}`);
  };
  const address = URL.parse(url);
  if (!address?.hostname || !/^rediss?:$/.test(address.protocol)) return refuse('must look like redis://host:6379');
  if (!/^\/?\d*$/.test(address.pathname)) refuse("may end only in a database's number, as in redis://host:6379/2");
  try {
    decodeURIComponent(`${address.username}:${address.password}`);
  } catch {
    refuse('must have %25 for each % in its user name and password');
  }
  return address;
}

/** Fails at once if Redis is not there. Once connected, it rides out any outage. */
export async function connect(url: string): Promise<Connection> {
  const { href, host } = readUrl(url);
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch((cause: unknown) => {
    const advice = 'sharing a job through Redis needs two more packages: npm install bullmq@6 ioredis@5';
    throw new CartwrightError('load', advice, { cause });
  });
  let connected = false;
  // Not `lazyConnect`: BullMQ's copies of the client would inherit it, and give up if their first attempt failed.
  const redis = new ioredis.Redis(href, {
    maxRetriesPerRequest: null,
    retryStrategy: () => (connected ? RETRY_MILLISECONDS : null),
  });
  const problem = await new Promise((settle) => {
    redis.on('error', settle).once('ready', () => settle(null));
    redis.once('close', () => settle('it hung up'));
    void sleep(GREETING_MILLISECONDS, 'it does not answer', { ref: false }).then(settle);
  });
  connected = !problem;
  if (connected) return { bullmq, redis, host };
  redis.disconnect();
  throw new CartwrightError('load', `cannot reach Redis at ${host}: ${messageOf(problem)}`);
}

/** Passes on each distinct message at most once a minute, so that a lasting fault does not flood a log. */
export function sparingly(tell: (message: string) => void = () => {}): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (told.has(message)) return;
    told.add(message);
    setTimeout(() => told.delete(message), 60_000).unref();
    tell(message);
  };
}
