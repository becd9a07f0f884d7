// The 39 rolls follow from one number, and many entries of a table share it, so each row of rolls is written once.
import { LOWEST_ROLL, ROLLS } from './constants';

/** A row's key is twice its damage, plus 1 if the roll scales it. The formula's most is 5,992. */
const KEYS: u32 = 2 * 6000;
const ROW_SIZE: u32 = 2 * ROLLS;

/** With room for the last row's fortieth lane. */
export const ROLL_ROWS = heap.alloc(KEYS * ROW_SIZE + 2);
/** For each key, 1 more than its row's number; and for each row, its key. */
const ROW_OF_KEY = memory.data(2 * KEYS, 2);
const KEY_OF_ROW = memory.data(2 * KEYS, 2);

const ROLL_VALUES = memory.data(ROW_SIZE + 2, 16);
for (let index = 0; index < ROLLS; index++) store<u16>(ROLL_VALUES + 2 * index, LOWEST_ROLL + index);

let rows: u32 = 0;

export function countRollRows(): u32 {
  return rows;
}

export function clearRollRows(): void {
  for (; rows; rows--) store<u16>(ROW_OF_KEY + 2 * <u32>load<u16>(KEY_OF_ROW + 2 * (rows - 1)), 0);
}

/** Where the rolls of this damage start among all the rows' rolls. */
@inline
export function rollsOf(damage: u32, isScaled: bool): u32 {
  const key = 2 * damage + (u32(isScaled) & u32(damage > 1));
  const known = <u32>load<u16>(ROW_OF_KEY + 2 * key);
  return ROLLS * ((known ? known : addRow(key)) - 1);
}

function addRow(key: u32): u32 {
  const out = ROLL_ROWS + rows * ROW_SIZE;
  const damage = key >> 1;
  // `applyRoll` in each lane. Splitting the damage by 255 keeps it within 16 bits.
  const whole = i16x8.splat(<i16>(damage / 255));
  const part = i16x8.splat(<i16>(damage % 255));
  for (let offset: u32 = 0; offset < ROW_SIZE; offset += 16) {
    const rolls = key & 1 ? v128.load(ROLL_VALUES + offset) : i16x8.splat(255);
    const product = i16x8.sub(i16x8.mul(part, rolls), i16x8.splat(-1));
    const quotient = i16x8.shr_u(i16x8.add(product, i16x8.shr_u(product, 8)), 8);
    v128.store(out + offset, i16x8.add(i16x8.mul(whole, rolls), quotient));
  }
  store<u16>(KEY_OF_ROW + 2 * rows++, key);
  store<u16>(ROW_OF_KEY + 2 * key, rows);
  return rows;
}
