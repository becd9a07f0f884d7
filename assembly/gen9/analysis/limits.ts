export const DAMAGE_ROLLS = 16;
/** Of one move on one target. */
export const MOST_HITS = 10;
/** Defenders in one call for a row of a damage table. */
export const TABLE_WIDTH = 256;
/** Of what exact odds keep of an outcome, unless its whole state is wanted. */
export const SUMMARY_SIZE = 56;

/** How much of everyone's entry the calculator plays, as bits. */
export enum Arrival {
  /** An ability's weather, and its terrain. */
  Weather = 1,
  Terrain = 2,
  InFull = 4,
}
/** Added to the id of a move that is to be tried with Z-Power. */
export const Z_POWERED = 1 << 15;
