import type { Command } from 'commander';
import { loadEngine } from '../../batch/engines.ts';
import type { BatchOptions } from '../../batch/options.ts';
import { sim, type SimOptions, type SimResult } from '../../batch/sim.ts';
import { DEFAULT_BATTLES } from '../../battle/playouts.ts';
import { winRate } from '../../battle/tally.ts';
import { at, badInput } from '../../core/errors.ts';
import { grouped, percent, table } from '../../core/format.ts';
import type { TeamSource } from '../../teams/read.ts';
import { assumptionRows } from '../assumptions.ts';
import { addBatchOptions, policyNames, readBatchOptions, supervise, type BatchFlags } from '../batch-options.ts';
import { nameOf, readJson, readText } from '../input.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { mapRecords } from '../records.ts';

interface Flags extends BatchFlags {
  from?: string;
  position?: string;
  save?: string;
}

type Subject = Pick<SimOptions, 'p1' | 'p2' | 'pairs' | 'position'>;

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
  const options = await readBatchOptions(flags);
  const subject = await readSubject(
    [p1, p2].flatMap((path) => path ?? []),
    flags,
    options,
  );
  const file = flags.save === undefined ? undefined : new (await import('../record-file.ts')).RecordFile(flags.save);
  const onRecord = file && ((record: object): void => file.write(record));
  const result = await supervise((hooks) => sim({ ...options, ...subject, ...hooks, onRecord }));
  file?.close();
  const policies = policyNames(flags.policy);
  if (flags.json) return printJson({ ...result, winRate: winRate(result), policies });
  const source = flags.position ?? flags.from ?? (p1 === undefined ? 'the samples' : `p1 ${p1}, p2 ${p2}`);
  await print(describe(result, [[flags.position ? 'Position' : 'Teams', source], ...assumptionRows(result, policies)]));
}

async function readSubject(paths: string[], flags: Flags, options: BatchOptions): Promise<Subject> {
  if ([paths[0], flags.from, flags.position].filter((path) => path !== undefined).length > 1) {
    badInput('give two teams, or --from, or --position, but only one of those');
  }
  if (paths.length === 1) badInput('sim needs two teams, or none for the samples');
  if (paths[0] === '-' && paths[1] === '-') badInput('only one team can come from standard input');
  if (flags.position !== undefined) return { position: await readPosition(flags.position, options) };
  if (flags.from !== undefined) return { pairs: await readPairs(flags.from, options) };
  if (!paths.length) return { pairs: [await samples(flags)] };
  const engine = await loadEngine(options.gen!, options.content);
  const read = async (path: string): Promise<object[]> =>
    engine.parseTeam(await readText(path), { file: nameOf(path) });
  return { p1: await read(paths[0]), p2: await read(paths[1]) };
}

async function samples({ gen, doubles }: Flags): Promise<readonly [string, string]> {
  if (gen === '1') return (await import('../../gen1/samples.ts')).SAMPLE_TEAMS;
  return (await import('../../gen9/samples.ts')).SAMPLE_TEAMS[doubles ? 'doubles' : 'singles'];
}

/** Checked here, so that a refusal names the file. */
async function readPosition(path: string, { gen, content, options }: BatchOptions): Promise<unknown> {
  const [position, engine] = [await readJson(path), await loadEngine(gen!, content)];
  at(nameOf(path), () => engine.fromPosition(position, options));
  return position;
}

async function readPairs(path: string, options: BatchOptions): Promise<[TeamSource, TeamSource][]> {
  const engine = await loadEngine(options.gen!, options.content);
  const team = (sets: unknown, file: string): object[] => engine.parseTeam(sets as TeamSource, { file });
  const pairs: [TeamSource, TeamSource][] = [];
  for await (const line of mapRecords(path, ({ p1, p2 }) => [team(p1, 'p1'), team(p2, 'p2')] as const)) {
    if ('value' in line && pairs.push([...line.value]) === (options.battles ?? DEFAULT_BATTLES)) break;
  }
  return pairs.length ? pairs : badInput(`${nameOf(path)} has no record with two teams`);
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
