/** What a report counts of a Pokémon. Each count also has a subject. */
export enum Counted {
  /** subject: the battle's `Result`. Likewise `Led`. */
  Brought = 1,
  Led,
  /** subject: the move. */
  Used,
  /** subject: the Pokémon that dealt the last damage. */
  FellToPokemon,
  /** subject: what dealt it, such as poison, or 0 if it fainted without damage. */
  FellToCause,
}

/** p1's Pokémon are numbered from 0, and p2's from this. A side of two trainers has that many. */
export const SIDE_STRIDE = 12;
/** Far more than all the Pokémon have moves and ways to faint. */
export const REPORT_ROWS = 2048;
