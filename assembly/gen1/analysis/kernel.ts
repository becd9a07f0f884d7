// `drawLuck` for sixteen ordinary attacks at once: the critical hit, the damage roll with its loop, and the hit test.
import { LIST_LENGTH } from '../../random/constants';
import { nextRound } from '../../random/stream';
import { attack, isRolled, luckOf, MISS } from './attacks';
import { LOWEST_ROLL, SURE_HIT } from './constants';
import { closeFreshRows, freshRowAt, LIST_ROWS, MOST_ROWS, openFreshRows, ROW, storePairs } from './lanes';

// A lane's result is a key of two bytes. The high one is how many numbers it drew. The low one is twice the roll's
// rank, plus 1 unless the hit is critical, plus `MISSED`.
const MISSED: u32 = 128;
/** A roll keeps the odd bytes above this one. */
const BELOW_ROLLS: u32 = 178;
const TOP_ROLL: u32 = 255 - BELOW_ROLLS;
/** The loop looks at whether any lane still waits only this often, since that branch is hard to predict. */
const ROWS_PER_LOOK: u32 = 8;

export function luckOfKey(key: u32): u32 {
  const critical = !(key & 1);
  const roll = LOWEST_ROLL + ((key & (MISSED - 1)) >> 1);
  return key & MISSED || !attack.rolled(critical, roll) ? MISS : luckOf(critical, roll, 1);
}

/** A hit test among the first `forgiven` draws cannot miss. Writes sixteen keys. */
@inline
export function drawSixteen(onLists: bool, forgiven: u32, out: usize): void {
  const start = onLists ? LIST_ROWS : openFreshRows();
  const first = rowAt(onLists, start);
  const rotated = v128.or(i8x16.shl(first, 3), i8x16.shr_u(first, 5));
  const critical = i8x16.lt_u(rotated, i8x16.splat(attack.criticalThreshold));

  // `waiting` is 1 in the lanes still in the loop, and `ended` all ones in those that the last row took out of it.
  let waiting = v128.bitselect(i8x16.splat(i8(isRolled(true))), i8x16.splat(i8(isRolled(false))), critical);
  let ended = i8x16.sub(waiting, i8x16.splat(1));
  let roll = v128.and(ended, i8x16.splat(<i8>TOP_ROLL));
  let accuracy = i8x16.splat(0);
  let draws = i8x16.splat(attack.hitThreshold == SURE_HIT ? 1 : 2);
  let at = start + ROW;
  do {
    for (const end = at + ROWS_PER_LOOK * ROW; at < end; at += ROW) {
      const row = rowAt(onLists, at);
      accuracy = v128.or(accuracy, v128.and(ended, row));
      draws = i8x16.add(draws, waiting);
      const excess = i8x16.sub_sat_u(row, i8x16.splat(<i8>BELOW_ROLLS));
      const kept = v128.and(excess, waiting);
      waiting = v128.xor(waiting, kept);
      ended = i8x16.neg(kept);
      roll = v128.or(roll, v128.and(ended, excess));
    }
  } while (v128.any_true(waiting) && at < start + (MOST_ROWS - ROWS_PER_LOOK) * ROW);
  accuracy = v128.or(accuracy, v128.and(ended, rowAt(onLists, at)));
  if (!onLists) closeFreshRows(at + ROW);

  const inRange = i8x16.le_u(accuracy, i8x16.splat(<i8>(attack.hitThreshold - 1)));
  const hits = v128.or(inRange, i8x16.le_u(draws, i8x16.splat(<i8>forgiven)));
  storePairs(out, v128.or(i8x16.add(roll, critical), v128.andnot(i8x16.splat(<i8>MISSED), hits)), draws);
}

@inline
function rowAt(onLists: bool, at: usize): v128 {
  if (!onLists) return freshRowAt(at);
  const row = v128.load(at);
  v128.store(at, nextRound(row), LIST_LENGTH * ROW);
  return row;
}

