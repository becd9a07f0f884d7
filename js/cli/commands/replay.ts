import type { Command } from 'commander';
import { enterStored, type Entrants } from '../../batch/entrants.ts';
import { hasStoredOutcome, outcomeDifference } from '../../battle/stored-outcome.ts';
import { quote } from '../../core/errors.ts';
import { addRuleOptions, readRules, type RuleFlags } from '../battle-options.ts';
import { nameOf } from '../input.ts';
import { outliveReader, print, printJson, printNotice } from '../output.ts';
import { mapRecords, type Fields } from '../records.ts';
import { optimiseLater } from '../tiering.ts';

const DIFFERS = 1;

export function define(command: Command): void {
  addRuleOptions(command.argument('<records>', 'one record a line; - is standard input, and .gz is read as it is'))
    .option('--check', 'exit with 1 if a battle differs from the outcome stored in its record')
    .option('--json', 'print each record filled in, one a line')
    .action(replay);
}

async function replay(path: string, flags: RuleFlags & { check?: true; json?: true }): Promise<void> {
  if (flags.check) outliveReader();
  const wishes = await readRules(flags);
  // The first record tells the generation, unless a flag has.
  let entrants: Promise<Entrants> | undefined;
  const tell = async (record: Fields, line: number): Promise<string> => {
    const { engine, options } = await (entrants ??= enterStored(record, wishes, optimiseLater));
    const isChecked = hasStoredOutcome(record);
    const replayed = flags.json || isChecked ? (engine.replay(record, options) as Fields) : {};
    const difference = isChecked && outcomeDifference(record, replayed);
    if (difference) printNotice(`${nameOf(path)}:${line}: the battle differs from the stored one: ${difference}`);
    if (difference && flags.check) process.exitCode ||= DIFFERS;
    if (flags.json) return JSON.stringify(replayed);
    const title = `Battle ${record.id == null ? '' : `${quote(record.id)} `}on line ${line}`;
    return [title, ...engine.narrate(record, options), ''].join('\n');
  };
  for await (const line of mapRecords(path, tell)) {
    if ('value' in line) await print(line.value);
    else if (flags.json) await printJson(line.refusal);
  }
}
