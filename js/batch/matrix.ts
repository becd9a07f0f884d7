import { addTallies, emptyTally, winRate, type Tally, type WinRate } from '../battle/tally.ts';
import { checkInteger, checkList, checkObject, checkString } from '../core/check.ts';
import { distinctNames } from '../core/format.ts';
import type { Basis } from '../formats/terms.ts';
import { withShowdownTies } from '../formats/turn-limit.ts';
import { withDefaults } from './defaults.ts';
import { enter, type NamedTeam } from './entrants.ts';
import { BATCH_OPTIONS, type BatchOptions } from './options.ts';
import { runJob, type Outcome } from './run.ts';

const MOST_TEAMS = 300;
const MOST_CELLS = MOST_TEAMS * MOST_TEAMS;

export type { NamedTeam };

export interface MatrixOptions extends BatchOptions {
  /** From 2 to 300, or with `against` as many as make 90,000 pairs. */
  teams: readonly NamedTeam[];
  /** The teams meet only these, and not one another. */
  against?: readonly NamedTeam[];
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
  /** The names of `against`, if that was given. */
  against?: string[];
  /** Row by row, leaving out a team against itself. */
  cells: MatrixCell[];
}

function namesOf(teams: unknown, name: string, least: number, most: number): string[] {
  return checkList(teams, name, least, most).map((entry, index) =>
    checkString(checkObject(entry, `${name}[${index}]`).name, `${name}[${index}].name`),
  );
}

/** Plays every team against every other, from both seats; or as p1 against each team of `against`. */
export async function matrix(wishes: MatrixOptions): Promise<MatrixResult> {
  checkObject(wishes, 'options', [...BATCH_OPTIONS, 'teams', 'against']);
  const options = await withDefaults('matrix', wishes);
  const { against } = options;
  const foes = against === undefined ? [] : namesOf(against, 'against', 1, MOST_TEAMS);
  const rows = against
    ? namesOf(options.teams, 'teams', 1, Math.floor(MOST_CELLS / foes.length))
    : namesOf(options.teams, 'teams', 2, MOST_TEAMS);
  // Rows of CSV and JSON know a team only by its name.
  const names = distinctNames([...rows, ...foes]);
  const { engine, teams, basis, ...settled } = await enter([...options.teams, ...(against ?? [])], options);
  const columns = against ? foes.map((_, index) => rows.length + index) : [...rows.keys()];
  const matchups = rows.flatMap((_, row) =>
    columns.flatMap((column): [number, number][] => (row === column ? [] : [[row, column]])),
  );
  const each = checkInteger(options.battles, 'battles', 1, 1e10);
  const subject = { teams, matchups, battles: each * matchups.length, separate: true };
  const [played, outcome] = await runJob(engine, subject, { ...options, ...settled });
  const tallies = played.map((tally) => withShowdownTies(tally, basis, outcome.maxTurns));

  const opponents = matchups.length / rows.length;
  return {
    ...(against && { against: names.slice(rows.length) }),
    teams: names.slice(0, rows.length).map((name, row) => {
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
