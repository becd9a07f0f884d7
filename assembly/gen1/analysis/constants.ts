// The numbers that the analysis and its wrapper share.

export const ROLLS = 39;
export const LOWEST_ROLL = 217;
export const HIGHEST_ROLL = 255;

/** The most turns in a script, and the most choices that a side may list for one of them. */
export const MOST_SCRIPT_TURNS = 2000;
export const MOST_ALTERNATIVES = 4;
/** The most values that one record may pin down. */
export const MOST_CHECKS = 65536;

/** The most attackers, and the most defenders, of one damage table. */
export const MOST_COMBATANTS = 1024;
export const MOST_TABLE_MOVES = 165;
/** Table entries, and samples, that one call works out. */
export const ENTRIES_PER_SLICE = 1024;
export const SAMPLES_PER_SLICE = 8192;

/** In place of a hit threshold: the move makes no hit test. */
export const SURE_HIT = 256;

/** Bits of a sample's flags. */
export enum SampleFlag {
  Critical = 1,
  Miss = 2,
}

/** The paths of a turn, in the order in which they are played. */
export enum Round {
  FirstActions,
  SecondActions,
  /** Those on which the Game Boys part before the second action. They are slow, so a refusal should come first. */
  Partings,
}

/** What makes two outcomes the same. */
export enum Keep {
  /** All of the state, with its count of draws as far as nine. */
  Successor,
  /** For a state that the script goes on from. The chances of each count of draws are kept beside it. */
  State,
  /** Likewise, for a script in which nothing will read the last damage. */
  StateWithoutDamage,
  /** Likewise, before the last action of a script that ends in a summary. */
  StateForLastAction,
  Summary,
}
