import { addTallies, emptyTally, winRate, type Tally, type WinRate } from '../battle/tally.ts';
import { checkInteger, checkList, checkObject, checkString } from '../core/check.ts';
import { distinctNames } from '../core/format.ts';
import type { Basis } from '../formats/terms.ts';
import { withDefaults } from './defaults.ts';
import { enter, type NamedTeam } from './entrants.ts';
import { BATCH_OPTIONS, type BatchOptions } from './options.ts';
import { runJob, type Outcome } from './run.ts';

const MOST_TEAMS = 300;

export type { NamedTeam };

export interface MatrixOptions extends BatchOptions {
  /** From 2 to 300. */
  teams: readonly NamedTeam[];
  /** For each team as p1 against each other team. 50 by default if a side searches, or else 1,000. */
  battles?: number;
}

export interface MatrixCell extends Tally {
  /** The names of p1 and p2. */
  team: string;
  opponent: string;
  winRate: WinRate;
}

export interface MatrixResult extends Outcome, Basis {
  /** Each team with its win rate over all its battles as p1. */
  teams: { name: string; winRate: WinRate }[];
  /** Row by row, leaving out a team against itself. */
  cells: MatrixCell[];
}

/** Plays every team against every other, from both seats. */
export async function matrix(wishes: MatrixOptions): Promise<MatrixResult> {
  checkObject(wishes, 'options', [...BATCH_OPTIONS, 'teams']);
  const options = await withDefaults('matrix', wishes);
  const given = checkList(options.teams, 'teams', 2, MOST_TEAMS).map((entry, index) =>
    checkString(checkObject(entry, `teams[${index}]`).name, `teams[${index}].name`),
  );
  // Rows of CSV and JSON know a team only by its name.
  const names = distinctNames(given);
  const { engine, teams, basis, ...settled } = await enter(options.teams, options);
  const matchups = names.flatMap((_, row) =>
    names.flatMap((_, column): [number, number][] => (row === column ? [] : [[row, column]])),
  );
  const each = checkInteger(options.battles, 'battles', 1, 1e10);
  const subject = { teams, matchups, battles: each * matchups.length, separate: true };
  const [tallies, outcome] = await runJob(engine, subject, { ...options, ...settled });

  const opponents = names.length - 1;
  return {
    teams: names.map((name, row) => {
      const own = tallies.slice(row * opponents, (row + 1) * opponents);
      return { name, winRate: winRate(own.reduce(addTallies, emptyTally())) };
    }),
    cells: matchups.map(([row, column], index) => {
      const tally = tallies[index];
      return { team: names[row], opponent: names[column], ...tally, winRate: winRate(tally) };
    }),
    ...outcome,
    ...basis,
  };
}
