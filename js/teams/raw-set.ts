import { brand } from '../core/brand.ts';
import { at, CartwrightError } from '../core/errors.ts';

/** A refusal of one field, which says which, so that the rest of the set can still be checked. */
export type Problem = CartwrightError & { field?: string };

/** Where and how a set was written. */
export interface Origin {
  place: string;
  /** The line of each field, and of each move as `moves.0`. */
  places?: ReadonlyMap<string, string>;
  /** The id in its team's title. It stays with the set, so that a list of sets is still a whole team. */
  format?: string;
  /** It is from a game's trainer file, which states its levels and has no team preview. */
  isTrainers?: boolean;
  /** Its lines that could not be read. */
  problems?: readonly Problem[];
  /** Its heading, if that runs on from the line above, and so may only be a stray line of the set before. */
  runOn?: string;
  /** The lines above a team's first set. They are a title, unless they name Pokémon. */
  preamble?: readonly RawSet[];
}

/**
 * One Pokémon as it was written, under Pokémon Showdown's field names, before a generation has checked any value.
 * A field that was not written is absent, and so is a stat that its `evs` do not name.
 */
export class RawSet {
  static {
    brand(this, 'RawSet');
  }

  readonly fields: Readonly<Record<string, unknown>>;
  readonly origin: Origin;

  constructor(fields: Record<string, unknown>, origin: string | Origin) {
    this.fields = fields;
    this.origin = typeof origin === 'string' ? { place: origin } : origin;
  }

  /** The same set with some fields replaced. */
  with(fields: Record<string, unknown>): RawSet {
    return new RawSet({ ...this.fields, ...fields }, this.origin);
  }

  /** The same set with more said of its origin. */
  from(origin: Partial<Origin>): RawSet {
    return new RawSet(this.fields, { ...this.origin, ...origin });
  }

  /** Runs `check`, and puts the line of a field in front of any refusal. */
  at<T>(field: string, check: () => T): T {
    try {
      return at(this.placeOf(field), check);
    } catch (error) {
      throw error instanceof CartwrightError ? Object.assign(error, { field }) : error;
    }
  }

  /** The refusal of a field, to be reported with others. */
  problem(field: string, message: string): Problem {
    return new CartwrightError('input', `${this.placeOf(field)}: ${message}`);
  }

  private placeOf(field: string): string {
    return this.origin.places?.get(field) ?? this.origin.place;
  }
}

export interface RawTeam {
  /** From a `=== title ===` line or a packed backup. */
  title?: string;
  /** Pokémon Showdown's format id, such as `gen1ou`, if the title gave one. */
  format?: string;
  sets: RawSet[];
}
