// Pokémon Champions' table of moves: a changed copy of Scarlet and Violet's, made when a battle first needs it.

import { CHAMPIONS_PATCHES } from './champions.generated';
import { MOVE_CAPACITY } from './sizes.generated';
import { MOVE_ROW_SIZE, MOVE_ROWS, MOVE_TABLE, MoveData } from './tables.generated';

const CHAMPIONS_TABLE = MOVE_CAPACITY * MOVE_ROW_SIZE;
const MOST_PP: u8 = 20;
@lazy let isMade = false;

/** Returns its distance from the usual table. What custom content has changed stays as it is. */
export function championsTable(): u32 {
  if (isMade) return CHAMPIONS_TABLE;
  isMade = true;
  const table = MOVE_TABLE + CHAMPIONS_TABLE;
  memory.copy(table, MOVE_TABLE, CHAMPIONS_TABLE);
  for (let next = CHAMPIONS_PATCHES; load<u32>(next); next += 4) {
    const offset = load<u32>(next) >> 8;
    if (load<u8>(table + offset) == load<u8>(MOVE_ROWS + offset - MOVE_ROW_SIZE))
      store<u8>(table + offset, load<u8>(next));
  }
  for (let row = table; row < table + CHAMPIONS_TABLE; row += MOVE_ROW_SIZE) {
    const data = changetype<MoveData>(row);
    data.pp = min(data.pp, MOST_PP);
  }
  return CHAMPIONS_TABLE;
}
