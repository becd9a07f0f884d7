import { DEFAULT_BATTLES } from '../battle/playouts.ts';
import type { Tally } from '../battle/tally.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { TeamSource } from '../teams/read.ts';
import { loadEngine } from './engines.ts';
import type { Job } from './job.ts';
import { BATCH_OPTIONS, checkGen } from './options.ts';
import { runJob, type Outcome, type RunOptions } from './run.ts';

/** Give `p1` and `p2`, or `pairs`, or `position`. */
export interface SimOptions extends RunOptions {
  p1?: TeamSource;
  p2?: TeamSource;
  /** Pairs of teams, which take the battles in turn. */
  pairs?: readonly (readonly [TeamSource, TeamSource])[];
  /** As a battle's `position()` gives it. */
  position?: unknown;
}

export type SimResult = Tally & Outcome;

/** Plays many battles. The result depends only on the job and its seed, never on threads, machines or checkpoints. */
export async function sim(options: SimOptions): Promise<SimResult> {
  checkObject(options, 'options', [...BATCH_OPTIONS, 'p1', 'p2', 'pairs', 'position', 'onRecord']);
  const { p1, p2, pairs, position, battles = DEFAULT_BATTLES } = options;
  if ([p1 ?? p2, pairs, position].filter((subject) => subject !== undefined).length !== 1) {
    throw new CartwrightError('argument', 'sim takes p1 and p2, or pairs, or a position');
  }
  const engine = await loadEngine(checkGen(options), options.content);
  const teams: Job['teams'] = [];
  const add = (team: unknown, file: string): number => teams.push(engine.parseTeam(team as TeamSource, { file })) - 1;
  const addPair = (pair: unknown, index: number): [number, number] => {
    const [first, second] = checkList(pair, `pairs[${index}]`, 2, 2);
    return [add(first, `pairs[${index}][0]`), add(second, `pairs[${index}][1]`)];
  };
  let matchups: Job['matchups'];
  if (position !== undefined) matchups = [{ position }];
  else matchups = pairs ? checkList(pairs, 'pairs', 1).map(addPair) : [[add(p1, 'p1'), add(p2, 'p2')]];

  const subject = { teams, matchups, battles: checkInteger(battles, 'battles', 1), separate: false };
  const [[tally], outcome] = await runJob(engine, subject, options);
  return { ...tally, ...outcome };
}
