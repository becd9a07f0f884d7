// All that the network reads, as one block, so that the trainer can keep a copy of it.

import { Row, reserve } from './row';
import {
  ACTIVE_FEATURES,
  MENUS,
  MOST_OPTIONS,
  OPTION_ROW,
  PLACES,
  SIDE_FEATURES,
  STANDING_FEATURES,
  TRAITS,
} from './shape';

const STANDINGS = PLACES * TRAITS;
const ACTIVES = STANDINGS + PLACES * STANDING_FEATURES;
const SIDES = ACTIVES + MENUS * ACTIVE_FEATURES;
const OPTIONS = SIDES + 2 * SIDE_FEATURES;
const ENTRANTS = OPTIONS + MENUS * MOST_OPTIONS * OPTION_ROW;
const TARGETS = ENTRANTS + MENUS * MOST_OPTIONS;
const OCCUPANTS = TARGETS + MENUS * MOST_OPTIONS;
const ROW_COUNTS = OCCUPANTS + MENUS;
const WRITTEN = ROW_COUNTS + MENUS;
export const INPUT_COUNT = (WRITTEN + 64) & ~63;

export const NO_PLACE = -1;

@unmanaged
export class Inputs extends Row {
  @inline traits(place: i32): Row {
    return this.from(place * TRAITS);
  }
  @inline standing(place: i32): Row {
    return this.from(STANDINGS + place * STANDING_FEATURES);
  }
  @inline active(slot: i32): Row {
    return this.from(ACTIVES + slot * ACTIVE_FEATURES);
  }
  @inline side(side: i32): Row {
    return this.from(SIDES + side * SIDE_FEATURES);
  }
  @inline option(menu: i32, row: i32): Row {
    return this.from(OPTIONS + (menu * MOST_OPTIONS + row) * OPTION_ROW);
  }
  /** For the trainer: the share that search gave each of a menu's rows. */
  @inline targets(menu: i32): Row {
    return this.from(TARGETS + menu * MOST_OPTIONS);
  }

  /** The place of the Pokémon that an option brings in, or `NO_PLACE`. */
  @inline entrant(menu: i32, row: i32): i32 {
    return <i32>this.get(ENTRANTS + menu * MOST_OPTIONS + row) - 1;
  }
  @inline setEntrant(menu: i32, row: i32, place: i32): void {
    this.set(ENTRANTS + menu * MOST_OPTIONS + row, f32(place + 1));
  }
  /** The place of the Pokémon that stands in a slot, or `NO_PLACE`. */
  @inline occupant(slot: i32): i32 {
    return <i32>this.get(OCCUPANTS + slot) - 1;
  }
  @inline setOccupant(slot: i32, place: i32): void {
    this.set(OCCUPANTS + slot, f32(place + 1));
  }
  @inline rowCount(menu: i32): i32 {
    return <i32>this.get(ROW_COUNTS + menu);
  }
  @inline setRowCount(menu: i32, count: i32): void {
    this.set(ROW_COUNTS + menu, f32(count));
  }
  /** The written evaluation, which the network corrects. */
  @inline get written(): f32 {
    return this.get(WRITTEN);
  }
  @inline set written(odds: f32) {
    this.set(WRITTEN, odds);
  }
}

export const inputs = changetype<Inputs>(reserve(INPUT_COUNT));
