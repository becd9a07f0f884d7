import { Result } from '../battle/results';
import { Row } from './row';

/** What search needs of a generation. Its class is only a type parameter, so that each call is direct. */
export interface Game {
  /** Keeps the battle that is in the state as the root, and puts it back. */
  keepRoot(): void;
  restoreRoot(): void;
  /** Draws afresh all that `side` cannot know: the numbers to come, hidden counters, and a choice yet to be played. */
  redrawSecrets(side: i32): void;
  /** Which of the generation's networks suits the battle. */
  network(): i32;

  /** Writes a menu's codes as `u16`, and returns how many there are. A side's second menu may have none. */
  listOptions(menu: i32, codes: usize): i32;
  /** A bit for each of the second menu's options that goes with this code of the first. */
  companions(side: i32, first: i32, codes: usize, count: i32): u64;
  /** The engine's choice for a code from each of a side's menus. */
  choiceOf(side: i32, first: i32, second: i32): i32;
  play(p1: i32, p2: i32): Result;
  /** The same for positions that are alike enough to share a node. They must have the same options. */
  signature(): u64;

  /** Fills in the board, and the features that are the generation's own. */
  describe(): void;
  /** Writes the network's rows for a menu. */
  describeOptions(menu: i32, codes: usize, count: i32): void;
  /** A bit for each row that makes up an option: its own, or at team preview one for each Pokémon in it. */
  rowsOf(code: i32, index: i32): u64;
  measureProfile(place: i32, profile: Row): void;
  measurePair(place: i32, other: i32, form: i32, pair: Row): void;
}

@inline export function gameOf<G>(): G {
  return changetype<G>(0);
}

const HP_BANDS = 5;

/** As much of a Pokémon's HP as goes into a signature. Fainted and unhurt are bands of their own. */
@inline export function hpBand(hp: i32, maxHp: i32): i32 {
  return hp ? 1 + (hp * HP_BANDS) / maxHp : 0;
}
