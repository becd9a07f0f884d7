export type Generation = 1 | 9;

export interface Levels {
  /** The level of a set that gives none. 100 by default. */
  level?: number;
  /** Every set plays at `level`, whatever it gives, as in VGC. */
  adjustLevel?: boolean;
}

export interface FormatOptions extends Levels {
  /**
   * `singles`, `doubles` or a Pokémon Showdown format id such as `gen9ou`, which stands for other options.
   * Those given beside it win. By default, the format in the teams' `=== [gen9ou] … ===` titles.
   */
  format?: 'singles' | 'doubles' | (string & {});
}

/** A format as the generated table has it. */
export interface FormatRow {
  /** As Pokémon Showdown shows it: `[Gen 9] OU`. */
  name: string;
  /** Those that differ from what all the formats of its generation set. */
  options?: Readonly<Record<string, unknown>>;
  /** Pokémon Showdown's name for what deals the teams, if players do not bring their own. */
  random?: string;
  /** Why it cannot be played. */
  refusal?: string;
}

export interface NamedFormat extends FormatRow {
  id: string;
  gen: Generation;
  /** What the engine's `battle` is given in its place. */
  options: Readonly<Record<string, unknown> & FormatOptions>;
}
