import type { Command } from 'commander';
import { table } from '../../core/format.ts';
import { toId } from '../../core/nearest.ts';
import { clausesIn } from '../../formats/clauses.ts';
import { findFormat, listFormats } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { print, printJson } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('[part]', 'only the ids that have this in them, such as vgc')
    .option('--all', 'also the formats that cannot be played, with the reason')
    .option('--json', 'print JSON')
    .action(run);
}

function run(part = '', { all, json }: { all?: true; json?: true }): Promise<void> {
  const formats = listFormats().filter(({ id, refusal }) => id.includes(toId(part)) && (all || !refusal));
  // With nothing to list, the refusal says why.
  if (!formats.length) findFormat(part);
  if (json) return printJson(formats);
  return print(
    table(
      formats.map((format) => [format.id, format.name, describe(format)]),
      'lll',
    ),
  );
}

function describe({ options, random, refusal }: NamedFormat): string {
  if (refusal) return `cannot be played: ${refusal}`;
  const { format = 'singles', level, adjustLevel, teamPreview, bring } = options;
  const words = [
    format,
    random && 'random teams',
    level && `level ${level}${adjustLevel ? '' : ' by default'}`,
    teamPreview && (bring ? `bring ${bring}` : 'team preview'),
    ...clausesIn(options),
  ];
  return words.filter(Boolean).join(', ');
}
