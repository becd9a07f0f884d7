// The sizes of what the network reads. Changing one, or the meaning of a feature, needs new weights.

/** Of every layer: eight vectors, which stay in registers. */
export const WIDTH = 32;

/** A Pokémon's place is `side * SIDE_PLACES + member`, so that a side fills two vectors. */
export const SIDE_PLACES = 8;
export const PLACES = 2 * SIDE_PLACES;

/** A side's choice has up to two parts, such as its two slots. Each has a menu, numbered `side * 2 + part`. */
export const MENUS = 4;
export const MOST_OPTIONS = 64;

export const MOVE_TRAITS = 48;
/** The most of each move trait among a Pokémon's moves, and then what its generation says of the rest of it. */
export const TRAITS = MOVE_TRAITS + 48;
export const STANDING_FEATURES = 32;
export const ACTIVE_FEATURES = 64;
export const SIDE_FEATURES = 48;
/** They are followed by the traits of the option's move. */
export const OPTION_FEATURES = 48;
export const OPTION_ROW = OPTION_FEATURES + MOVE_TRAITS;
