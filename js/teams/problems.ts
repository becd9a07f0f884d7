import { CartwrightError } from '../core/errors.ts';
import type { Problem, RawSet } from './raw-set.ts';

export const TEAM_SIZE = 6;
export const MOVE_SLOTS = 4;
export const MOST_PROBLEMS = 20;

/** A second trainer on the side has six more. */
export function mostSets(sets: readonly RawSet[]): number {
  const firsts = sets.findIndex(({ fields }) => fields.trainer === 2);
  return firsts > 0 && firsts <= TEAM_SIZE ? firsts + TEAM_SIZE : TEAM_SIZE;
}

/** A seventh Pokémon or a fifth move, if the set at `index` is or has one. */
export function shapeProblems(sets: readonly RawSet[], index: number): Problem[] {
  const set = sets[index];
  const { species, moves } = set.fields as { species: unknown; moves: unknown[] };
  const problems: Problem[] = [];
  if (index === mostSets(sets)) {
    // The list shows up a stray line that was taken for a name.
    const names = sets.slice(index - TEAM_SIZE, index).map(({ fields }) => fields.species);
    problems.push(set.problem('species', `${species} is a seventh Pokémon, after ${names.join(', ')}; a team has six`));
  }
  if (moves.length > MOVE_SLOTS) {
    const message = `${moves[MOVE_SLOTS]} is a fifth move for ${species}; a Pokémon has four`;
    problems.push(set.problem(`moves.${MOVE_SLOTS}`, message));
  }
  return problems;
}

/** One refusal for all of these, a line each, in the order of the paste's lines. */
export function refuseAll(problems: readonly Problem[]): void {
  if (!problems.length) return;
  if (problems.length === 1) throw problems[0];
  const lineOf = ({ message }: Problem): number => Number(/:(\d+): /.exec(message)?.[1] ?? 0);
  const sorted = problems.toSorted((a, b) => lineOf(a) - lineOf(b));
  const messages = [...new Set(sorted.map(({ message }) => message))];
  if (messages.length > MOST_PROBLEMS) messages.splice(MOST_PROBLEMS, Infinity, 'and more after these');
  throw new CartwrightError(sorted[0].code, messages.join('\n'), { cause: sorted[0] });
}
