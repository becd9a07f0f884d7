import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { VERSION } from '../../core/version.ts';
import { ENGINE_FILES } from '../files.ts';
import type { Shard, ShardResult } from '../job.ts';

export const QUEUE = 'cartwright';

export interface Order {
  engine: string;
  /** The Redis key of the job's JSON, which is stored once rather than with each shard. */
  job: string;
  shard: Shard;
  stallSeconds: number;
}

/** Null if the job's key is gone, as after a restart of Redis. */
export type Delivery = ShardResult | null;

/** The release and a hash of both engines and of search's weights, because two builds of one release may still differ. */
export function engineVersion(): string {
  const hash = createHash('sha256');
  for (const file of ENGINE_FILES) hash.update(readFileSync(file));
  return `${VERSION}+${hash.digest('hex').slice(0, 12)}`;
}
