import type { Command } from 'commander';
import { usesSearch, type Settled } from '../batch/defaults.ts';
import type { BatchOptions, BatchPolicy } from '../batch/options.ts';
import { isPolicyName, POLICIES } from '../battle/types.ts';
import { badInput, quote } from '../core/errors.ts';
import { suggest } from '../core/nearest.ts';
import { addRuleOptions, readRules, type RuleFlags } from './battle-options.ts';
import { integer } from './options.ts';

export interface BatchFlags extends RuleFlags {
  battles?: number;
  seed?: string;
  policy?: string;
  maxTurns?: number;
  threads?: number;
  checkpoint?: string;
  redis?: string;
  stallSeconds?: number;
  json?: true;
}

/** The flags that `sim` and `matrix` share. */
export function addBatchOptions(command: Command): Command {
  command
    .option('--seed <seed>', 'a whole number or any text (default: random)')
    .option(
      '--policy <policy>',
      'search (the default), search:N, greedy, random or the path of a module; P1/P2 gives each side its own',
    )
    .option('--max-turns <count>', 'a battle is unfinished after this many turns (default: 1000)', integer(1));
  return addRuleOptions(command)
    .option('--doubles', 'Gen 9: double battles')
    .option('--bring <count>', 'Gen 9: open with team preview, and bring this many Pokémon', integer(1, 6))
    .option('--threads <count>', 'how many threads a long job uses (default: every core)', integer(1))
    .option('--checkpoint <file>', 'keep the work done in this file, and resume from it')
    .option('--redis <url>', 'hand the work to `cartwright worker` processes')
    .option('--stall-seconds <count>', 'fail if a battle makes no progress for this long (default: 60)', integer(1))
    .option('--json', 'print JSON');
}

export async function readBatchOptions(flags: BatchFlags): Promise<BatchOptions> {
  const { battles, seed, maxTurns, threads, checkpoint, redis, stallSeconds } = flags;
  const policy =
    flags.policy === undefined
      ? undefined
      : (splitPolicies(flags.policy).map(readPolicy) as [BatchPolicy, BatchPolicy]);
  return { ...(await readRules(flags)), battles, seed, policy, maxTurns, threads, checkpoint, redis, stallSeconds };
}

/** Each side's policy, as it was typed. */
export function policyNames({ policy }: Settled<BatchOptions>): string[] {
  const [p1, p2 = p1] = [policy].flat() as BatchPolicy[];
  return [p1, p2].map((each) => (typeof each === 'string' ? each : String(each.module)));
}

/** A path has slashes too, so the split comes only after a built-in name or a module's extension. */
export function splitPolicies(text: string): [string, string] {
  const pair = /^(search(?::\w*)?|greedy|random|.*?\.[cm]?[jt]s|\w+(?=\/\w+$))\/(.+)$/.exec(text);
  return pair ? [pair[1], pair[2]] : [text, text];
}

function readPolicy(name: string): BatchPolicy {
  if (isPolicyName(name)) return name;
  if (/\.[cm]?[jt]s$/.test(name)) return { module: name };
  return badInput(
    `${quote(name)} is neither a built-in policy nor a JavaScript module${suggest(name, ['search', ...POLICIES])}`,
  );
}

/** What to say beside the length of a long job. */
export function longJobAdvice({ checkpoint, policy }: BatchOptions): string {
  const quicker = `Fewer --battles${usesSearch(policy) ? ' or a smaller --policy search:N' : ''} would be quicker`;
  return `${quicker}${checkpoint === undefined ? ', and --checkpoint FILE lets it resume' : ''}.`;
}

export const INTERVAL_CAVEAT =
  'The intervals cover luck, not the players: others may do better or worse with these teams.';
