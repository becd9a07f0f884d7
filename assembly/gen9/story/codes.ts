// The choices that only a story battle has. Each is a slot's code, from `STORY` up.
// A use of a bag item also needs the item's place in the bag, so a slot's choice here is `code | place << 8`.
// In a side's choice those places are the third and fourth bytes.

export const STORY = 160;
export const RUN = 160;
export const SKIP = 161;
/** The game's verdict on a ball. To pass is to say that the Pokémon broke free. */
export const CAUGHT = 162;
/** Plus `4 * member + move slot`, where the member is counted as by a switch. */
export const BAG = 192;

/** How a wild battle can end with both sides standing. */
export enum Ending {
  None,
  /** The player got away. */
  Ran,
  /** The wild Pokémon left. */
  Fled,
  Caught,
}

/** The bit of `BagItem.cures` that no status has. */
export const CURES_CONFUSION = 1;
