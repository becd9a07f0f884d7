import { winRate } from '../battle/tally.ts';
import type { Job } from './job.ts';
import type { Ledger } from './ledger.ts';
import type { Progress } from './options.ts';

const WARM_UP_MILLISECONDS = 50;

/** Times a job from its first result, so that starting threads or waiting for a worker does not count. */
export class Pace {
  private readonly job: Job;
  private readonly ledger: Ledger;
  private first: { at: number; done: number } | undefined;

  constructor(job: Job, ledger: Ledger) {
    this.job = job;
    this.ledger = ledger;
  }

  progress(): Progress {
    const { battles: done, accounts } = this.ledger;
    const { battles: total, separate } = this.job;
    this.first ??= { at: performance.now(), done };
    const milliseconds = performance.now() - this.first.at;
    const speed = ((done - this.first.done) / milliseconds) * 1000;
    const secondsLeft = milliseconds > WARM_UP_MILLISECONDS && speed ? (total - done) / speed : null;
    return { done, total, secondsLeft, ...(!separate && { winRate: winRate(accounts.tallies[0]) }) };
  }
}
