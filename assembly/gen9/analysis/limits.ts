export const DAMAGE_ROLLS = 16;
/** Of one move on one target. */
export const MOST_HITS = 10;
/** Defenders in one call for a row of a damage table. */
export const TABLE_WIDTH = 256;
/** Of what exact odds keep of an outcome, unless its whole state is wanted. */
export const SUMMARY_SIZE = 24;
