import { CartwrightError } from '../core/errors.ts';
import type { Job } from './job.ts';

/** Far more than one iteration of a search takes, on any machine. */
const SECONDS_AN_ITERATION = 1e-3;

/** A policy module shows progress at each decision. A search shows none until its battle ends, so it gets longer. */
export function stallLimit({ policies, maxTurns }: Job, seconds: number): number {
  const iterations = policies.map((policy) => (typeof policy === 'string' && Number(policy.split(':')[1])) || 0);
  return Math.ceil(seconds + (iterations[0] + iterations[1]) * maxTurns * SECONDS_AN_ITERATION);
}

/** Fails a shard whose thread shows no sign of progress. */
export class StallWatch {
  /** The thread adds to this as it goes. */
  readonly pulse = new Int32Array(new SharedArrayBuffer(4));
  private readonly stop = new AbortController();
  readonly signal = this.stop.signal;
  private readonly seconds: number;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  over<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let [last, still] = [0, 0];
      // Ticks are counted and the clock is not read, so time spent suspended does not count.
      const timer = setInterval(() => {
        const now = Atomics.load(this.pulse, 0);
        [last, still] = [now, now === last ? still + 1 : 0];
        if (still < this.seconds) return;
        const advice = 'if a policy needs longer for one decision, raise --stall-seconds';
        reject(new CartwrightError('limit', `a battle made no progress for ${this.seconds} s; ${advice}`));
        this.stop.abort();
      }, 1000).unref();
      void work.then(resolve, reject).finally(() => clearInterval(timer));
    });
  }
}
