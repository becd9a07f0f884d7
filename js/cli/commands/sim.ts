import type { Command } from 'commander';
import { USUAL_BATTLES, usesSearch, withDefaults, type Settled } from '../../batch/defaults.ts';
import { dealTeams } from '../../batch/dealt.ts';
import { enter, enterStored, type Entrants, type NamedTeam } from '../../batch/entrants.ts';
import type { BatchOptions } from '../../batch/options.ts';
import { fromPosition, inPairs, simStarts, type SimResult, type Starts } from '../../batch/sim.ts';
import { winRate } from '../../battle/tally.ts';
import { at, badInput } from '../../core/errors.ts';
import { grouped, percent, table } from '../../core/format.ts';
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
import { nameOf, readJson } from '../input.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { reportText } from '../report-text.ts';
import { supervise } from '../supervise.ts';
import { readPastes, samplesFor } from '../team-files.ts';
import { tierForJob } from '../tiering.ts';

interface Flags extends BatchFlags {
  from?: string;
  position?: string;
  save?: string;
  reportBattles?: number;
}

export function define(command: Command): void {
  command
    .argument('[p1]', 'a team paste; - is standard input (default: a sample team, or random teams in a random format)')
    .argument('[p2]', 'the other team')
    .option(
      '--battles <count>',
      `how many to play (default: ${USUAL_BATTLES.sim.search} under search, or else ${USUAL_BATTLES.sim.otherwise})`,
      integer(1),
    )
    .option('--from <records>', 'take the teams and rules of each record in turn')
    .option('--position <file>', 'start from a position in JSON')
    .option('--report-battles <count>', 'how many go into the report on each Pokémon (default: 10000)', integer(0))
    .option('--save <file>', 'also write each battle as a record');
  addToggle(command, 'team-preview', 'Gen 9: open with team preview, the default');
  addBatchOptions(command).action(run);
}

async function run(p1: string | undefined, p2: string | undefined, flags: Flags): Promise<void> {
  const options = await withDefaults(
    'sim',
    await readBatchOptions(flags),
    (flags.position ?? flags.from) !== undefined,
  );
  const paths = [p1, p2].filter((path) => path !== undefined);
  const hasTeams = [p1, flags.from, flags.position].some((path) => path !== undefined);
  const dealt = hasTeams ? undefined : await dealTeams(options);
  if (dealt) options.seed = dealt.seed;
  const [entrants, starts] = await readStarts(paths, flags, options, dealt?.teams);
  const play = (onRecord?: (record: object) => void): Promise<SimResult> =>
    supervise(
      (hooks) => simStarts(entrants, starts, { ...options, ...hooks, reportBattles: flags.reportBattles, onRecord }),
      longJobAdvice(options),
    );
  const result = await (flags.save === undefined
    ? play()
    : (await import('../output-file.ts')).saveRecords(flags.save, play));
  const policies = policyNames(options);
  if (flags.json) return printJson({ ...result, winRate: winRate(result), policies });
  const unnamed = dealt
    ? `${grouped(Math.ceil(dealt.teams.length / 4))} random pairs, each from both sides`
    : 'the samples';
  const source = flags.position ?? flags.from ?? (p1 === undefined ? unnamed : `p1 ${p1}, p2 ${p2}`);
  const rows = assumptionRows(result, policies, flags.position !== undefined);
  if (result.mixedSettings) rows.unshift(['Records', "each by its own rules; these are the first's"]);
  await print(describe(result, [[flags.position ? 'Position' : 'Teams', source], ...rows]));
}

async function readStarts(
  paths: string[],
  flags: Flags,
  options: Settled<BatchOptions>,
  dealt?: NamedTeam[],
): Promise<[Entrants, Starts]> {
  if ([paths[0], flags.from, flags.position].filter((path) => path !== undefined).length > 1) {
    badInput('give two teams, or --from, or --position, but only one of those');
  }
  if (paths.length === 1) badInput('sim needs two teams, or none for the samples');
  const warmUp = (): void => tierForJob(options.battles, usesSearch(options.policy));
  if (flags.position !== undefined) {
    const position = await readJson(flags.position);
    const entrants = await enterStored(position, options, warmUp);
    // Checked here, so that a refusal names the file.
    at(nameOf(flags.position), () => entrants.engine.fromPosition(position, entrants.options));
    return [entrants, fromPosition(position)];
  }
  if (flags.from !== undefined) return (await import('../record-teams.ts')).enterRecords(flags.from, options);
  const entrants = await enter(
    dealt ?? (await (paths.length ? readPastes(paths) : samplesFor(options))),
    options,
    warmUp,
  );
  return [entrants, inPairs(entrants.teams)];
}

function describe(result: SimResult, assumptions: string[][]): string {
  const { battles, turns } = result;
  const share = (count: number): string[] => [percent(count / battles), `${grouped(count)}`];
  const { decided } = winRate(result);
  const rates = (['p1', 'p2', 'tie'] as const).map((outcome) => {
    const { rate, low, high } = winRate(result, outcome);
    const name = outcome === 'tie' ? 'Ties' : `${outcome} wins`;
    return [name, percent(rate ?? 0), grouped(result[outcome]), `95% interval ${percent(low)} to ${percent(high)}`];
  });
  const causes = (['desync', 'freeze'] as const).flatMap((kind) =>
    Object.entries(result.causes[kind]).map(([cause, count]) => [...share(count), `${kind}: ${cause}`]),
  );
  if (result.unfinished) causes.push([...share(result.unfinished), `unfinished after ${result.maxTurns} turns`]);
  const length = battles ? `, ${(turns / battles).toFixed(1)} turns on average` : '';
  return [
    `${grouped(battles)} ${battles === 1 ? 'battle' : 'battles'}${result.complete ? '' : ' before the job was stopped'}${length}`,
    decided
      ? `Of the ${grouped(decided)} decided:\n${indent(`${table(rates, 'lrrl')}\n${INTERVAL_CAVEAT}`)}`
      : 'None was decided.',
    causes.length && `Left out: ${percent(1 - decided / battles)}\n${indent(table(causes, 'rrl'))}`,
    result.report && reportText(result.report, battles),
    `Assumed:\n${indent(table(assumptions, 'll'))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
