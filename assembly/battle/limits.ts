/** Exact odds are refused past this many different outcomes of a turn. */
export const MOST_OUTCOMES = 200000;
/** Knockout chances go up to this many uses of a move, against at most this many HP. */
export const MOST_USES = 32;
export const MOST_KNOCKOUT_HP = 2047;
