import type { Engine } from '../battle/engine.ts';
import { DEFAULT_BATTLES } from '../battle/playouts.ts';
import type { Tally } from '../battle/tally.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { TeamSource } from '../teams/read.ts';
import { loadEngine } from './engines.ts';
import { teamText, type Job } from './job.ts';
import { BATCH_OPTIONS, checkGen, type RunOptions } from './options.ts';
import { runJob, type Outcome } from './run.ts';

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
export type Starts = Pick<Job, 'teams' | 'packedTeams' | 'ownOptions' | 'matchups'>;

/** Plays many battles. The result depends only on the job and its seed, never on threads, machines or checkpoints. */
export async function sim(options: SimOptions): Promise<SimResult> {
  checkObject(options, 'options', [...BATCH_OPTIONS, 'p1', 'p2', 'pairs', 'position', 'onRecord']);
  const { p1, p2, pairs, position } = options;
  if ([p1 ?? p2, pairs, position].filter((subject) => subject !== undefined).length !== 1) {
    throw new CartwrightError('argument', 'sim takes p1 and p2, or pairs, or a position');
  }
  const engine = await loadEngine(checkGen(options), options.content);
  if (position !== undefined) return simStarts(engine, fromPosition(position), options);
  const readPair = (pair: unknown, index: number): string[] =>
    checkList(pair, `pairs[${index}]`, 2, 2).map((team, side) => teamText(engine, team, `pairs[${index}][${side}]`));
  const teams =
    pairs === undefined
      ? [teamText(engine, p1, 'p1'), teamText(engine, p2, 'p2')]
      : checkList(pairs, 'pairs', 1).flatMap(readPair);
  return simStarts(engine, inPairs(teams), options);
}

export function fromPosition(position: unknown): Starts {
  return { teams: [], matchups: [{ position }] };
}

/** The first team against the second, the third against the fourth, and so on. */
export function inPairs(teams: string[]): Starts {
  return { teams, matchups: Array.from({ length: teams.length / 2 }, (_, pair) => [2 * pair, 2 * pair + 1]) };
}

/** `sim`, for a caller that has checked the teams already. */
export async function simStarts(engine: Engine, starts: Starts, options: RunOptions): Promise<SimResult> {
  const battles = checkInteger(options.battles ?? DEFAULT_BATTLES, 'battles', 1);
  const [[tally], outcome] = await runJob(engine, { ...starts, battles, separate: false }, options);
  return { ...tally, ...outcome };
}
