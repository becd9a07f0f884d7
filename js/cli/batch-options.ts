import type { Command } from 'commander';
import type { BatchOptions, BatchPolicy } from '../batch/options.ts';
import { POLICIES, type PolicyName } from '../battle/types.ts';
import { badInput, quote } from '../core/errors.ts';
import { suggest } from '../core/nearest.ts';
import { addRuleOptions, readRules, type RuleFlags } from './battle-options.ts';
import { integer } from './options.ts';

export interface BatchFlags extends RuleFlags {
  battles?: number;
  seed?: string;
  policy: string;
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
    .option('--policy <policy>', 'greedy, random or the path of a module; P1/P2 gives each side its own', 'greedy')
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
  const policy = policyNames(flags.policy).map(readPolicy) as [BatchPolicy, BatchPolicy];
  return { ...(await readRules(flags)), battles, seed, policy, maxTurns, threads, checkpoint, redis, stallSeconds };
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

/** What to say beside the length of a long job. */
export function longJobAdvice({ checkpoint }: BatchFlags): string {
  return `Fewer --battles would be quicker${checkpoint === undefined ? ', and --checkpoint FILE lets it resume' : ''}.`;
}
