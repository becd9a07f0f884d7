import type { Command } from 'commander';
import { loadEngine } from '../../batch/engines.ts';
import { quote } from '../../core/errors.ts';
import { addRuleOptions, readRules, type RuleFlags } from '../battle-options.ts';
import { print, printJson } from '../output.ts';
import { mapRecords, type Fields } from '../records.ts';

export function define(command: Command): void {
  addRuleOptions(command.argument('<records>', 'one record a line; - is standard input, and .gz is read as it is'))
    .option('--json', 'print each record filled in, one a line')
    .action(replay);
}

async function replay(path: string, flags: RuleFlags & { json?: true }): Promise<void> {
  const { gen, options, content } = await readRules(flags);
  const engine = await loadEngine(gen, content);
  const tell = (record: Fields, line: number): string => {
    if (flags.json) return JSON.stringify(engine.replay(record, options));
    const title = `Battle ${record.id == null ? '' : `${quote(record.id)} `}on line ${line}`;
    return [title, ...engine.narrate(record, options), ''].join('\n');
  };
  for await (const line of mapRecords(path, tell)) {
    if ('value' in line) await print(line.value);
    else if (flags.json) await printJson(line.refusal);
  }
}
