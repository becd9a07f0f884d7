import type { Command } from 'commander';
import { at, CartwrightError } from '../../core/errors.ts';
import { grouped, table } from '../../core/format.ts';
import { createGen9, type Gen9 } from '../../gen9/index.ts';
import type { RawTeam } from '../../teams/raw-set.ts';
import { readGame } from '../game-files.ts';
import { print, printError, printJson, printNotice } from '../output.ts';
import { optimiseLater } from '../tiering.ts';

export function define(command: Command): void {
  command
    .argument('<folder>', 'the PBS folder of a game made with Pokémon Essentials 20 or later')
    .option('--json', 'print its species, moves and types as custom content; the report goes to stderr')
    .action(run);
}

/** A bad trainer does not hide the next one, or the report. */
function checkTrainer(gen9: Gen9, { title, sets }: RawTeam): void {
  try {
    at(title!, () => gen9.parseTeam(sets));
  } catch (error) {
    if (!(error instanceof CartwrightError)) throw error;
    printError(error.message);
  }
}

async function run(folder: string, { json }: { json?: true }): Promise<void> {
  const { content, teams, unknown, notices } = await readGame(folder);
  optimiseLater();
  const gen9 = await createGen9({ content });
  for (const team of teams) checkTrainer(gen9, team);
  const { types, species, moves } = content;
  const counts = Object.entries({ types, species, moves, trainers: teams }).map(
    ([kind, all]) => `${grouped(Object.keys(all!).length)} ${kind}`,
  );
  const rows = unknown.map(({ kind, id, place, reason }) => [`  ${kind}`, id, place, reason]);
  const report = [
    `Read ${counts.join(', ')}.`,
    rows.length && `Left out, since their behaviour is in the game's scripts:\n${table(rows, 'llll')}`,
    notices.join('\n'),
  ];
  const text = report.filter(Boolean).join('\n\n');
  if (!json) return print(text);
  printNotice(text);
  await printJson(content);
}
