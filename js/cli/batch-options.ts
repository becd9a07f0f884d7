import type { Command } from 'commander';
import type { BatchOptions, BatchPolicy, Progress } from '../batch/options.ts';
import { POLICIES, type PolicyName } from '../battle/types.ts';
import { badInput, quote } from '../core/errors.ts';
import { grouped } from '../core/format.ts';
import { suggest } from '../core/nearest.ts';
import { addRuleOptions, readRules, type RuleFlags } from './battle-options.ts';
import { integer } from './options.ts';

const INTERRUPTED = 130;
const REDRAW_MILLISECONDS = 100;

export interface BatchFlags extends RuleFlags {
  battles?: number;
  seed?: string;
  policy: string;
  maxTurns?: number;
  threads?: number;
  checkpoint?: string;
  redis?: string;
  json?: true;
}

/** The flags that `sim` and `matrix` share. */
export function addBatchOptions(command: Command): Command {
  command
    .option('--seed <seed>', 'a whole number or any text (default: random)')
    .option('--policy <policy>', 'greedy, random or the path of a module; P1/P2 gives each side its own', 'greedy')
    .option('--max-turns <count>', 'a battle is unfinished after this many turns (default: 1000)', integer(1));
  return addRuleOptions(command)
    .option('--doubles', 'Gen 9: double battles')
    .option('--bring <count>', 'Gen 9: open with team preview, and bring this many Pokémon', integer(1, 6))
    .option('--threads <count>', 'how many threads a long job uses (default: every core)', integer(1))
    .option('--checkpoint <file>', 'keep the work done in this file, and resume from it')
    .option('--redis <url>', 'hand the work to `cartwright worker` processes')
    .option('--json', 'print JSON');
}

export async function readBatchOptions(flags: BatchFlags): Promise<BatchOptions> {
  const { battles, seed, maxTurns, threads, checkpoint, redis } = flags;
  const policy = policyNames(flags.policy).map(readPolicy) as [BatchPolicy, BatchPolicy];
  return { ...(await readRules(flags)), battles, seed, policy, maxTurns, threads, checkpoint, redis };
}

/** A path has slashes too, so the split comes only after a built-in name or a module's extension. */
export function policyNames(text: string): [string, string] {
  const pair = /^(greedy|random|.*?\.[cm]?[jt]s|\w+(?=\/\w+$))\/(.+)$/.exec(text);
  return pair ? [pair[1], pair[2]] : [text, text];
}

function readPolicy(name: string): BatchPolicy {
  if (POLICIES.includes(name as PolicyName)) return name as PolicyName;
  if (/\.[cm]?[jt]s$/.test(name)) return { module: name };
  return badInput(`${quote(name)} is neither a built-in policy nor a JavaScript module${suggest(name, POLICIES)}`);
}

/** Runs a job with progress on a terminal. Ctrl-C stops it, and the result so far comes back. */
export async function supervise<T>(
  job: (options: Pick<BatchOptions, 'signal' | 'onProgress'>) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  };
  let drawn = 0;
  const draw = ({ done, total, secondsLeft }: Progress): void => {
    if (secondsLeft === null || performance.now() - drawn < REDRAW_MILLISECONDS || !process.stderr.isTTY) return;
    drawn = performance.now();
    process.stderr.write(`\r${grouped(done)} of ${grouped(total)} battles, ${duration(secondsLeft)} left\x1b[K`);
  };
  process.on('SIGINT', interrupt);
  try {
    return await job({ signal: stop.signal, onProgress: draw });
  } finally {
    process.off('SIGINT', interrupt);
    if (drawn) process.stderr.write('\r\x1b[K');
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
