export const DAMAGE_ROLLS = 16;
/** Of one move on one target. */
export const MOST_HITS = 10;
