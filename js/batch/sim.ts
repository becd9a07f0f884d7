import { REPORT_BATTLES } from '../battle/playouts.ts';
import type { Tally } from '../battle/tally.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Basis } from '../formats/terms.ts';
import { withShowdownTies } from '../formats/turn-limit.ts';
import type { TeamSource } from '../teams/read.ts';
import { withDefaults, type Settled } from './defaults.ts';
import { dealTeams } from './dealt.ts';
import { enter, enterStored, type Entrants, type NamedTeam } from './entrants.ts';
import type { Job } from './job.ts';
import { BATCH_OPTIONS, type RunOptions } from './options.ts';
import { runJob, type Outcome } from './run.ts';

/** Give `p1` and `p2`, or `pairs`, or `position`, or a format that deals its own teams. */
export interface SimOptions extends RunOptions {
  p1?: TeamSource;
  p2?: TeamSource;
  /** Pairs of teams, which take the battles in turn. */
  pairs?: readonly (readonly [TeamSource, TeamSource])[];
  /** As a battle's `position()` gives it. */
  position?: unknown;
}

export type SimResult = Tally &
  Outcome &
  Basis & {
    /** The pairs of teams were not all played by the same rules, and `settings` are the first's. */
    mixedSettings?: true;
  };
export type Starts = Pick<Job, 'packedTeams' | 'ownOptions' | 'matchups'> & { teams?: string[] };

/** Plays many battles. The result depends only on the job and its seed, never on threads, machines or checkpoints. */
export async function sim(given: SimOptions): Promise<SimResult> {
  checkObject(given, 'options', [...BATCH_OPTIONS, 'p1', 'p2', 'pairs', 'position', 'reportBattles', 'onRecord']);
  const options = await withDefaults('sim', given, given.position !== undefined);
  const { p1, p2, pairs, position } = options;
  const subjects = [p1 ?? p2, pairs, position].filter((subject) => subject !== undefined).length;
  const dealt = subjects ? undefined : await dealTeams(options);
  if (dealt)
    return simStarts(await enter(dealt.teams, options), inPairs(dealt.teams), { ...options, seed: dealt.seed });
  if (subjects !== 1) throw new CartwrightError('argument', 'sim takes p1 and p2, or pairs, or a position');
  if (position !== undefined) return simStarts(await enterStored(position, options), fromPosition(position), options);
  const named = (name: string, team: unknown): NamedTeam => ({ name, team: team as TeamSource });
  const readPair = (pair: unknown, index: number): NamedTeam[] =>
    checkList(pair, `pairs[${index}]`, 2, 2).map((team, side) => named(`pairs[${index}][${side}]`, team));
  const teams =
    pairs === undefined ? [named('p1', p1), named('p2', p2)] : checkList(pairs, 'pairs', 1).flatMap(readPair);
  return simStarts(await enter(teams, options), inPairs(teams), options);
}

export function fromPosition(position: unknown): Starts {
  return { matchups: [{ position }] };
}

/** The first team against the second, the third against the fourth, and so on. */
export function inPairs(teams: readonly unknown[]): Starts {
  return { matchups: Array.from({ length: teams.length / 2 }, (_, pair) => [2 * pair, 2 * pair + 1]) };
}

/** `sim`, for a caller that has checked the teams already. */
export async function simStarts(entrants: Entrants, starts: Starts, given: Settled<RunOptions>): Promise<SimResult> {
  const { engine, teams, options, basis } = entrants;
  const battles = checkInteger(given.battles, 'battles', 1);
  const reported = checkInteger(given.reportBattles ?? REPORT_BATTLES, 'reportBattles', 0);
  // Many pairs of teams have no Pokémon in common to report on.
  const reportBattles = starts.matchups.length === 1 ? reported : 0;
  const [[tally], outcome] = await runJob(
    engine,
    { teams, ...starts, battles, separate: false, reportBattles },
    { ...given, options },
  );
  return {
    ...withShowdownTies(tally, basis, outcome.maxTurns),
    ...outcome,
    ...basis,
    ...(isMixed(starts) && { mixedSettings: true }),
  };
}

function isMixed({ matchups }: Starts): boolean {
  return new Set(matchups.map((sides) => Array.isArray(sides) && sides[2])).size > 1;
}
