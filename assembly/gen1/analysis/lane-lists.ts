// Lists that the game can make, drawn sixteen at a time: `writeList` in each lane, on random divider states.
import { LIST_LENGTH, PREAMBLE_BYTE } from '../../random/constants';
import { KEPT_CLOCKS, REROLL_CLOCKS } from '../../random/divider';
import { closeFreshRows, freshRowAt, held, LIST_ROWS, openFreshRows, ROW } from './lanes';

// A group of sixteen lists is their nine rows, then three for the state that makes them: `TICKS` is DIV, and `PHASE`
// the clocks into a tick, less 128 for a signed comparison.
const ROWS_SIZE: u32 = LIST_LENGTH * ROW;
const PHASE: u32 = ROWS_SIZE;
const TICKS: u32 = PHASE + ROW;
const SUM: u32 = TICKS + ROW;
const GROUP: u32 = SUM + ROW;

/** Each number waits long for the one before it, so several groups are made side by side. */
const STOCK_SIZE: u32 = 16 * GROUP;
const STOCK = memory.data(<i32>STOCK_SIZE, 16);

let taken: u32 = 0;

export function discardLists(): void {
  taken = STOCK_SIZE;
}

/** Puts sixteen lists in `LIST_ROWS`. A list that starts with 0 never reaches an attack. */
@inline
export function drawLists(): void {
  let group: usize;
  do {
    if (taken == STOCK_SIZE) restock();
    group = STOCK + taken;
    taken += GROUP;
  } while (!i8x16.all_true(v128.load(group)));
  for (let row: u32 = 0; row < ROWS_SIZE; row += 3 * ROW) {
    v128.store(row, v128.load(group + row), LIST_ROWS);
    v128.store(row, v128.load(group + row, ROW), LIST_ROWS + ROW);
    v128.store(row, v128.load(group + row, 2 * ROW), LIST_ROWS + 2 * ROW);
  }
}

function restock(): void {
  for (let group = STOCK; group < STOCK + STOCK_SIZE; group += GROUP) {
    const start = openFreshRows();
    v128.store(group, v128.and(freshRowAt(start), i8x16.splat(-4)), PHASE);
    v128.store(group, freshRowAt(start + ROW), TICKS);
    v128.store(group, freshRowAt(start + 2 * ROW), SUM);
    closeFreshRows(start + 3 * ROW);
  }
  for (let row: u32 = 0; row < ROWS_SIZE; row += ROW) writeRowOfEachGroup(row);
  taken = 0;
}

function writeRowOfEachGroup(row: u32): void {
  const one = held(1);
  const reserved = held(PREAMBLE_BYTE);
  const rerollPhase = held(REROLL_CLOCKS & 255);
  const keptPhase = held(KEPT_CLOCKS & 255);
  for (let group = STOCK; group < STOCK + STOCK_SIZE; group += GROUP) {
    let phase = v128.load(group, PHASE);
    let ticks = v128.load(group, TICKS);
    let sum = i8x16.add(v128.load(group, SUM), ticks);
    let rerolls = i8x16.ge_u(sum, reserved);
    // One row in six has a reroll. Always taking a pass costs less than guessing which, and a second is rare.
    do {
      const later = i8x16.add(phase, v128.and(rerolls, rerollPhase));
      ticks = i8x16.sub(i8x16.sub(ticks, rerolls), i8x16.lt_s(later, phase));
      phase = later;
      sum = i8x16.add(sum, v128.and(rerolls, ticks));
      rerolls = i8x16.ge_u(sum, reserved);
    } while (i8x16.bitmask(rerolls));
    const later = i8x16.add(phase, keptPhase);
    v128.store(group + row, sum);
    v128.store(group, i8x16.add(sum, one), SUM);
    v128.store(group, i8x16.add(ticks, i8x16.sub(one, i8x16.lt_s(later, phase))), TICKS);
    v128.store(group, later, PHASE);
  }
}
