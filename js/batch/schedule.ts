import type { Shard, ShardResult } from './job.ts';
import type { Ledger } from './ledger.ts';

/** Somewhere to play shards: this thread, a pool of threads or a queue. */
export interface Executor {
  /** How many shards it should hold now. */
  readonly capacity: number;
  /** How long a shard should take, in milliseconds. */
  readonly slice: number;
  /** How many cells it can be given before their speed is known. 1 by default. */
  readonly firstShard?: number;
  play(shard: Shard): Promise<ShardResult>;
  close?(): Promise<void>;
}

type OnEntered = (shard: Shard, result: ShardResult) => void;

const FASTEST_GROWTH = 8;

/** Keeps its executors busy with shards sized to their speed, until the ledger is full or the signal stops it. */
export class Schedule {
  private readonly ledger: Ledger;
  private readonly onEntered: OnEntered | undefined;
  private readonly held = new Map<Executor, number>();
  private cellsPerMillisecond = 0;
  private largestShard = 0;

  constructor(ledger: Ledger, onEntered?: OnEntered) {
    this.onEntered = onEntered;
    this.ledger = ledger;
  }

  /** On one thread, for the cells not yet handed out. */
  get millisecondsLeft(): number {
    return this.ledger.cellsLeft / this.cellsPerMillisecond;
  }

  add(executor: Executor): void {
    this.held.set(executor, 0);
  }

  async run(afterShard: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    const finished = new AbortController();
    try {
      await new Promise<void>((resolve, reject) => {
        const advance = (): void => {
          if (signal?.aborted || finished.signal.aborted) return resolve();
          for (const executor of this.held.keys()) {
            while (this.ledger.cellsLeft && this.held.get(executor)! < executor.capacity) {
              this.play(executor, finished.signal).then(proceed).catch(reject);
            }
          }
          if (![...this.held.values()].some(Boolean)) resolve();
        };
        const proceed = async (): Promise<void> => {
          if (!finished.signal.aborted) await afterShard();
          advance();
        };
        signal?.addEventListener('abort', advance, { signal: finished.signal });
        advance();
      });
    } finally {
      finished.abort();
    }
  }

  private async play(executor: Executor, finished: AbortSignal): Promise<void> {
    const shard = this.ledger.take(this.shardSize(executor));
    this.held.set(executor, this.held.get(executor)! + 1);
    const result = await executor.play(shard);
    if (finished.aborted) return;
    this.held.set(executor, this.held.get(executor)! - 1);
    const cells = shard[1] - shard[0];
    this.ledger.enter(shard, result);
    this.onEntered?.(shard, result);
    this.largestShard = Math.max(this.largestShard, cells);
    const speed = cells / Math.max(result.milliseconds, 0.01);
    this.cellsPerMillisecond = this.cellsPerMillisecond ? (this.cellsPerMillisecond + speed) / 2 : speed;
  }

  private shardSize({ slice, firstShard = 1 }: Executor): number {
    if (!this.largestShard) return firstShard;
    const places = [...this.held.keys()].reduce((sum, { capacity }) => sum + capacity, 0);
    // Shards shrink towards the end, so that nobody is left waiting on one large shard.
    const fairShare = this.ledger.cellsLeft / places;
    return Math.max(
      1,
      Math.floor(Math.min(slice * this.cellsPerMillisecond, fairShare, this.largestShard * FASTEST_GROWTH)),
    );
  }
}
