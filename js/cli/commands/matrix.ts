import { Option, type Command } from 'commander';
import { USUAL_BATTLES, usesSearch, withDefaults } from '../../batch/defaults.ts';
import { matrixCsv, matrixTable } from '../../batch/matrix-text.ts';
import { matrix } from '../../batch/matrix.ts';
import { badInput } from '../../core/errors.ts';
import { grouped, table } from '../../core/format.ts';
import { assumptionRows } from '../assumptions.ts';
import {
  addBatchOptions,
  INTERVAL_CAVEAT,
  longJobAdvice,
  policyNames,
  readBatchOptions,
  type BatchFlags,
} from '../batch-options.ts';
import { addToggle } from '../battle-options.ts';
import { integer } from '../options.ts';
import { print, printJson, printNotice } from '../output.ts';
import { supervise } from '../supervise.ts';
import { loadTeams } from '../team-files.ts';
import { tierForJob } from '../tiering.ts';

export function define(command: Command): void {
  command
    .argument(
      '<teams...>',
      'folders of team pastes, Pokémon Showdown backups, single pastes or trainer files; --format keeps only its own',
    )
    .option(
      '--battles <count>',
      `for each team as p1 against each other team (default: ${USUAL_BATTLES.matrix.search} under search, or else ${USUAL_BATTLES.matrix.otherwise})`,
      integer(1),
    );
  command.option('--against <teams>', 'play each team only against these, as to see how hard each trainer is');
  addToggle(command, 'team-preview', 'Gen 9: open with team preview, the default');
  addBatchOptions(command).addOption(new Option('--csv', 'print CSV').conflicts('json')).action(run);
}

async function run(paths: string[], flags: BatchFlags & { csv?: true; against?: string }): Promise<void> {
  const options = await withDefaults('matrix', await readBatchOptions(flags));
  const teams = await loadTeams(paths, flags.format);
  const against = flags.against === undefined ? undefined : await loadTeams([flags.against], flags.format);
  if (!against && teams.length < 2)
    badInput(`a matrix needs two teams or more, and there is ${teams.length ? 'one' : 'none'}`);
  const pairs = teams.length * (against ?? teams).length;
  tierForJob(pairs * options.battles, usesSearch(options.policy));
  const result = await supervise((hooks) => matrix({ ...options, ...hooks, teams, against }), longJobAdvice(options));
  const policies = policyNames(options);
  if (flags.json) return printJson({ ...result, policies });
  const battles = result.cells.reduce((sum, cell) => sum + cell.battles, 0);
  const decided = result.teams.reduce((sum, team) => sum + team.winRate.decided, 0);
  const stopped = result.complete ? '' : ' before the job was stopped';
  const counts = ['Battles', `${grouped(battles)}${stopped}, of which ${grouped(battles - decided)} undecided`];
  const assumed = table([counts, ...assumptionRows(result, policies)], 'll');
  if (flags.csv) {
    printNotice(`Assumed:\n${assumed.replace(/^/gm, '  ')}`);
    return print(matrixCsv(result));
  }
  await print(`Each row's win rate as p1 over the decided battles, with its 95% interval\n\n${matrixTable(result)}\n`);
  await print(`${INTERVAL_CAVEAT}\n\n${assumed}`);
}
