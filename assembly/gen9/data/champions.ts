// Pokémon Champions' table of moves: a changed copy of Scarlet and Violet's, made when a battle first needs it.

import { CHAMPIONS_PATCHES } from './champions.generated';
import { MOVE_CAPACITY, MOVE_COUNT } from './sizes.generated';
import { MOVE_COLUMNS, MOVE_ROW_SIZE, MOVE_TABLE, MoveData } from './tables.generated';

const CHAMPIONS_TABLE = MOVE_CAPACITY * MOVE_ROW_SIZE;
const MOST_PP: u8 = 20;
@lazy let isMade = false;

/** What the table held at this offset before any custom content. The columns have no row 0. */
function builtInByte(offset: u32): u8 {
  return load<u8>(MOVE_COLUMNS + (offset % MOVE_ROW_SIZE) * (MOVE_COUNT - 1) + offset / MOVE_ROW_SIZE - 1);
}

/** Gives a row the changes of the built-in move at `origin`, which is that move or one that it is `like`. */
function patch(row: usize, origin: u32): void {
  for (let next = CHAMPIONS_PATCHES; origin && load<u32>(next); next += 4) {
    const offset = load<u32>(next) >> 8,
      byte = row + offset - origin;
    if (offset - origin < <u32>MOVE_ROW_SIZE && load<u8>(byte) == builtInByte(offset)) store<u8>(byte, load<u8>(next));
  }
}

/** Returns its distance from the usual table. What custom content has changed stays as it is. */
export function championsTable(): u32 {
  if (isMade) return CHAMPIONS_TABLE;
  isMade = true;
  const table = MOVE_TABLE + CHAMPIONS_TABLE;
  memory.copy(table, MOVE_TABLE, CHAMPIONS_TABLE);
  for (let row = table; row < table + CHAMPIONS_TABLE; row += MOVE_ROW_SIZE) {
    const data = changetype<MoveData>(row);
    patch(row, <u32>data.actsAs * MOVE_ROW_SIZE);
    data.pp = min(data.pp, MOST_PP);
  }
  return CHAMPIONS_TABLE;
}
