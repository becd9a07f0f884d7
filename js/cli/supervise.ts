import type { BatchOptions, Progress } from '../batch/options.ts';
import { grouped, percent } from '../core/format.ts';
import { printNotice } from './output.ts';

/** Each with the exit status that a shell would give. */
const SIGNALS: Partial<Record<NodeJS.Signals, number>> = { SIGINT: 130, SIGTERM: 143 };
const REDRAW_MILLISECONDS = 100;
/** A job that has not stopped this long after Ctrl-C is stuck where no signal reaches. */
const GRACE_MILLISECONDS = 3000;
/** By now the speed has settled. */
const FORECAST_MILLISECONDS = 2000;
const LONG_JOB_SECONDS = 30;

export type Supervision = Pick<BatchOptions, 'signal' | 'onProgress' | 'onNotice'>;

/**
 * Runs a job with progress on a terminal, and says at its start if it will be long, with any `advice`.
 * Ctrl-C or `kill` stops it, and the result so far comes back. A second one ends the process.
 */
export async function supervise<T>(job: (hooks: Supervision) => Promise<T>, advice = ''): Promise<T> {
  const stop = new AbortController();
  const line = new StatusLine();
  let grace: NodeJS.Timeout | undefined;
  const listen = (how: 'on' | 'off'): void => Object.keys(SIGNALS).forEach((signal) => process[how](signal, interrupt));
  const die = (signal: NodeJS.Signals): void => {
    listen('off');
    process.kill(process.pid, signal);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    if (stop.signal.aborted) return die(signal);
    process.exitCode = SIGNALS[signal];
    grace = setTimeout(die, GRACE_MILLISECONDS, signal);
    stop.abort();
  };
  const onNotice = (message: string): void => {
    line.clear();
    printNotice(message);
  };
  let forecastAt: number | undefined;
  const onProgress = (progress: Progress): void => {
    const { secondsLeft } = progress;
    forecastAt ??= performance.now() + FORECAST_MILLISECONDS;
    if (secondsLeft === null) return;
    if (performance.now() > forecastAt) {
      forecastAt = Infinity;
      const notice = `this will take about ${duration(secondsLeft)}. Ctrl-C gives the result so far. ${advice}`;
      if (secondsLeft > LONG_JOB_SECONDS) onNotice(notice.trimEnd());
    }
    line.draw(() => describeProgress(progress));
  };
  listen('on');
  try {
    return await job({ signal: stop.signal, onProgress, onNotice });
  } finally {
    clearTimeout(grace);
    listen('off');
    line.clear();
  }
}

export function describeProgress({ done, total, secondsLeft, winRate }: Progress): string {
  const count = `${grouped(done)} of ${grouped(total)} battles, ${duration(secondsLeft ?? 0)} left`;
  if (winRate?.rate == null) return count;
  return `${count}; p1 wins ${percent(winRate.rate, 1)} (${percent(winRate.low, 1)} to ${percent(winRate.high, 1)})`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line of a terminal, written over and over. */
class StatusLine {
  private drawn = 0;

  draw(text: () => string): void {
    if (performance.now() - this.drawn < REDRAW_MILLISECONDS || !process.stderr.isTTY) return;
    this.drawn = performance.now();
    process.stderr.write(`\r${text().slice(0, (process.stderr.columns || Infinity) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.drawn) process.stderr.write('\r\x1b[K');
    this.drawn = 0;
  }
}
