import type { Command } from 'commander';
import { loadEngine } from '../../batch/engines.ts';
import { teamText } from '../../batch/job.ts';
import type { BatchOptions } from '../../batch/options.ts';
import { fromPosition, inPairs, simStarts, type SimResult, type Starts } from '../../batch/sim.ts';
import type { Engine } from '../../battle/engine.ts';
import { DEFAULT_BATTLES } from '../../battle/playouts.ts';
import { winRate } from '../../battle/tally.ts';
import { PLAYERS } from '../../battle/types.ts';
import { at, badInput } from '../../core/errors.ts';
import { grouped, percent, table } from '../../core/format.ts';
import { assumptionRows } from '../assumptions.ts';
import { addBatchOptions, longJobAdvice, policyNames, readBatchOptions, type BatchFlags } from '../batch-options.ts';
import { nameOf, readJson, readText } from '../input.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { mapRecords } from '../records.ts';
import { supervise } from '../supervise.ts';
import { optimiseLater } from '../tiering.ts';

const SHORT_GEN9_JOB = 500;

interface Flags extends BatchFlags {
  from?: string;
  position?: string;
  save?: string;
}

export function define(command: Command): void {
  command
    .argument('[p1]', 'a team paste; - is standard input (default: a sample team)')
    .argument('[p2]', 'the other team')
    .option('--battles <count>', `how many to play (default: ${DEFAULT_BATTLES})`, integer(1))
    .option('--from <records>', 'take the teams of each record in turn')
    .option('--position <file>', 'start from a position in JSON')
    .option('--save <file>', 'also write each battle as a record');
  addBatchOptions(command).action(run);
}

async function run(p1: string | undefined, p2: string | undefined, flags: Flags): Promise<void> {
  if (flags.gen === '9' && (flags.battles ?? DEFAULT_BATTLES) <= SHORT_GEN9_JOB) optimiseLater();
  const options = await readBatchOptions(flags);
  const engine = await loadEngine(options.gen!, options.content);
  const paths = [p1, p2].filter((path) => path !== undefined);
  const starts = await readStarts(engine, paths, flags, options);
  const play = (onRecord?: (record: object) => void): Promise<SimResult> =>
    supervise((hooks) => simStarts(engine, starts, { ...options, ...hooks, onRecord }), longJobAdvice(flags));
  const result = await (flags.save === undefined
    ? play()
    : (await import('../output-file.ts')).saveRecords(flags.save, play));
  const policies = policyNames(flags.policy);
  if (flags.json) return printJson({ ...result, winRate: winRate(result), policies });
  const source = flags.position ?? flags.from ?? (p1 === undefined ? 'the samples' : `p1 ${p1}, p2 ${p2}`);
  await print(describe(result, [[flags.position ? 'Position' : 'Teams', source], ...assumptionRows(result, policies)]));
}

async function readStarts(engine: Engine, paths: string[], flags: Flags, { options }: BatchOptions): Promise<Starts> {
  if ([paths[0], flags.from, flags.position].filter((path) => path !== undefined).length > 1) {
    badInput('give two teams, or --from, or --position, but only one of those');
  }
  if (paths.length === 1) badInput('sim needs two teams, or none for the samples');
  if (paths[0] === '-' && paths[1] === '-') badInput('only one team can come from standard input');
  if (flags.position !== undefined) return fromPosition(await readPosition(engine, flags.position, options));
  if (flags.from !== undefined) return inPairs(await readPairs(engine, flags.from, flags.battles));
  if (!paths.length) return inPairs((await samples(flags)).map((paste) => teamText(engine, paste, 'a sample')));
  const read = async (path: string): Promise<string> => teamText(engine, await readText(path), nameOf(path));
  return inPairs([await read(paths[0]), await read(paths[1])]);
}

async function samples({ gen, doubles }: Flags): Promise<readonly [string, string]> {
  if (gen === '1') return (await import('../../gen1/samples.ts')).SAMPLE_TEAMS;
  return (await import('../../gen9/samples.ts')).SAMPLE_TEAMS[doubles ? 'doubles' : 'singles'];
}

/** Checked here, so that a refusal names the file. */
async function readPosition(engine: Engine, path: string, options?: object): Promise<unknown> {
  const position = await readJson(path);
  at(nameOf(path), () => engine.fromPosition(position, options));
  return position;
}

/** Reads no more records than there are battles. */
async function readPairs(engine: Engine, path: string, battles = DEFAULT_BATTLES): Promise<string[]> {
  const teams: string[] = [];
  for await (const line of mapRecords(path, (record) => PLAYERS.map((side) => teamText(engine, record[side], side)))) {
    if ('value' in line && teams.push(...line.value) === 2 * battles) break;
  }
  return teams.length ? teams : badInput(`${nameOf(path)} has no record with two teams`);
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
    decided ? `Of the ${grouped(decided)} decided:\n${indent(table(rates, 'lrrl'))}` : 'None was decided.',
    causes.length && `Left out: ${percent(1 - decided / battles)}\n${indent(table(causes, 'rrl'))}`,
    `Assumed:\n${indent(table(assumptions, 'll'))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
