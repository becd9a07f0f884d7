import { at } from '../core/errors.ts';

/**
 * One Pokémon as it was written, under Pokémon Showdown's field names, before a generation has checked any value.
 * A field that was not written is absent.
 */
export class RawSet {
  readonly fields: Readonly<Record<string, unknown>>;
  /** The id in its team's title, or ''. It stays with the set, so that a list of sets is still a whole team. */
  format = '';
  private readonly place: string;
  private readonly places: ReadonlyMap<string, string> | undefined;

  constructor(fields: Record<string, unknown>, place: string, places?: ReadonlyMap<string, string>) {
    this.fields = fields;
    this.place = place;
    this.places = places;
  }

  /** The same set with some fields replaced. */
  with(fields: Record<string, unknown>): RawSet {
    const { format } = this;
    return Object.assign(new RawSet({ ...this.fields, ...fields }, this.place, this.places), { format });
  }

  untitled(): RawSet {
    return new RawSet(this.fields, this.place, this.places);
  }

  /** Runs `check`, and puts the line of a field, or of a move as `moves.0`, in front of any refusal. */
  at<T>(field: string, check: () => T): T {
    return at(this.places?.get(field) ?? this.place, check);
  }
}

export interface RawTeam {
  /** From a `=== title ===` line or a packed backup. */
  title?: string;
  /** Pokémon Showdown's format id, such as `gen1ou`, if the title gave one. */
  format?: string;
  sets: RawSet[];
}
