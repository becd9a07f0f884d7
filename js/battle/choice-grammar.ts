// The words of a choice, as Pokémon Showdown has them. What they mean in a battle is each generation's business.
import { checkString } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { suggest } from '../core/nearest.ts';
import { foldName } from '../teams/names.ts';
import { PLAYERS } from './types.ts';

const LONGEST_CHOICE = 200;

/** One side's choice as it was given, on its way to a code or to a refusal that quotes it. */
export abstract class ChoiceText {
  protected readonly side: number;
  private readonly given: string;

  constructor(side: number, given: unknown) {
    this.side = side;
    this.given = checkString(given, `${PLAYERS[side]}'s choice`);
  }

  protected refuse(cause: string): never {
    throw new CartwrightError('choice', `${PLAYERS[this.side]} cannot choose ${quote(this.given)}: ${cause}`);
  }

  /** In small letters, with single spaces. */
  protected tidied(): string {
    if (this.given.length > LONGEST_CHOICE) this.refuse('it is too long to be a choice');
    return this.given.trim().toLowerCase().replace(/\s+/g, ' ');
  }

  /** One Pokémon's part of a choice, as its verb and what follows. */
  protected words(part: string): ['move' | 'switch' | 'pass', string] {
    const [, verb, rest] =
      /^(move|switch|pass$) ?(.*)$/.exec(part) ?? this.refuse('a choice is "move …", "switch …" or "pass"');
    return [verb as 'move' | 'switch' | 'pass', rest];
  }

  /** The index of the Pokémon that a number from 1, a nickname or a species means. Each member has both names. */
  protected findMember(which: string, members: readonly (readonly string[])[]): number {
    const index = indexOf(which, members);
    return members[index] ? index : this.refuse(`the team has no Pokémon ${quote(which)}`);
  }

  protected refuseUnknownMove(which: string, user: string, moves: readonly string[]): never {
    return this.refuse(`${user} has no move ${isNumber(which) ? which : quote(which) + suggest(which, moves)}`);
  }
}

/** The slot of the move that a number from 1 or a name means, if there is one. */
export function findMove(which: string, moves: readonly string[]): number | undefined {
  const slot = indexOf(
    which,
    moves.map((move) => [move]),
  );
  return moves[slot] ? slot : undefined;
}

export function isNumber(which: string): boolean {
  return /^\d+$/.test(which);
}

function indexOf(which: string, entries: readonly (readonly string[])[]): number {
  if (isNumber(which)) return Number(which) - 1;
  const id = foldName(which);
  const isCalled = (name: string): boolean =>
    id ? foldName(name) === id : which !== '' && name.toLowerCase() === which;
  return entries.findIndex((names) => names.some(isCalled));
}
