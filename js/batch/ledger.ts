import { addTallies, emptyTally, type Tally } from '../battle/tally.ts';
import { cellCount, type Job, type Shard, type ShardResult } from './job.ts';

/** What a job has done so far. This is what a checkpoint stores. */
export interface Accounts {
  /** The cells that are counted in `tallies`: in order, with neighbours joined. */
  done: Shard[];
  tallies: Tally[];
}

export function battlesIn({ tallies }: Accounts): number {
  return tallies.reduce((sum, tally) => sum + tally.battles, 0);
}

/** Hands out each cell of a job once, and adds up what comes back. */
export class Ledger {
  readonly accounts: Accounts;
  battles: number;
  private readonly open: Shard[] = [];

  constructor(job: Job, accounts?: Accounts) {
    this.accounts = accounts ?? {
      done: [],
      tallies: Array.from({ length: job.separate ? job.matchups.length : 1 }, emptyTally),
    };
    this.battles = battlesIn(this.accounts);
    let next = 0;
    for (const [start, end] of [...this.accounts.done, [cellCount(job), Infinity]]) {
      if (start > next) this.open.push([next, start]);
      next = end;
    }
  }

  /** Cells not yet handed out. */
  get cellsLeft(): number {
    return this.open.reduce((sum, [start, end]) => sum + end - start, 0);
  }

  take(cells: number): Shard {
    const [start, end] = this.open[0];
    if (start + cells >= end) return this.open.shift()!;
    this.open[0] = [start + cells, end];
    return [start, start + cells];
  }

  enter(shard: Shard, { tallies }: ShardResult): void {
    for (const [index, tally] of tallies) {
      this.accounts.tallies[index] = addTallies(this.accounts.tallies[index], tally);
      this.battles += tally.battles;
    }
    const joined: Shard[] = [];
    for (const [start, end] of [...this.accounts.done, shard].sort(([a], [b]) => a - b)) {
      const last = joined.at(-1);
      if (last?.[1] === start) last[1] = end;
      else joined.push([start, end]);
    }
    this.accounts.done = joined;
  }
}
