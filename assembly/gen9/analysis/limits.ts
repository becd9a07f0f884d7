export const DAMAGE_ROLLS = 16;
/** Of one move on one target. */
export const MOST_HITS = 10;
/** Of one step or one use of a move, for exact odds. */
export const MOST_DRAWS = 1024;
/** Defenders in one call for a row of a damage table. */
export const TABLE_WIDTH = 256;

/** How a path that was explored has ended. */
export enum Ending {
  Finished,
  /** It was set aside before a hit, so that equal paths go on from there as one. */
  Paused,
  KnockedOut,
  Survived,
}
