// `drawLuck` for sixteen ordinary attacks at once: the critical hit, the damage roll with its loop, and the hit test.
import { LIST_LENGTH } from '../../random/constants';
import { nextRound } from '../../random/stream';
import { attack, isRolled, luckOf, MISS } from './attacks';
import { LOWEST_ROLL, ROLLS, SURE_HIT } from './constants';
import { closeFreshRows, freshRowAt, held, LIST_ROWS, MOST_ROWS, openFreshRows, ROW, storePairs } from './lanes';

// A lane's result is a key of two bytes. The high one is how many numbers it drew. The low one is twice the roll's
// rank, plus 1 unless the hit is critical, plus `MISSED`.
const MISSED: u32 = 128;
/** A roll keeps the odd bytes above this one. */
const BELOW_ROLLS: u32 = 178;
// The loops seldom look at whether any lane still waits, since that branch is hard to predict.
const FIRST_LOOK: u32 = 28;
const ROWS_PER_LOOK: u32 = 8;

// The attack, in every lane.
let criticalThreshold = i8x16.splat(0);
let isOrdinaryRolled = i8x16.splat(0);
let isCriticalRolled = i8x16.splat(0);
let highestHit = i8x16.splat(0);
let otherDraws = i8x16.splat(0);
let forgivenDraws = i8x16.splat(0);

/** For `attack`, whose hit test cannot miss if it is among the first `forgiven` draws. */
export function startKernel(forgiven: u32): void {
  criticalThreshold = i8x16.splat(attack.criticalThreshold);
  isOrdinaryRolled = i8x16.splat(-i8(isRolled(false)));
  isCriticalRolled = i8x16.splat(-i8(isRolled(true)));
  highestHit = i8x16.splat(<i8>(attack.hitThreshold - 1));
  otherDraws = i8x16.splat(attack.hitThreshold == SURE_HIT ? 1 : 2);
  forgivenDraws = i8x16.splat(<i8>forgiven);
}

export function luckOfKey(key: u32): u32 {
  const critical = !(key & 1);
  const roll = LOWEST_ROLL + ((key & (MISSED - 1)) >> 1);
  return key & MISSED || !attack.rolled(critical, roll) ? MISS : luckOf(critical, roll, 1);
}

/** On the sixteen lists in `LIST_ROWS`. Writes sixteen keys. */
@inline
export function drawOnLists(out: usize): void {
  const one = held(1);
  const belowRolls = held(BELOW_ROLLS);
  const critical = criticalLanes(rotatedLeftByThree(listRowAt(LIST_ROWS)));
  // `waiting` is 1 in the lanes still in the loop, and `ended` all ones in those that the last row took out of it.
  let waiting = v128.and(rolledLanes(critical), one);
  let ended = i8x16.sub(waiting, one);
  let roll = v128.and(ended, i8x16.splat(<i8>(255 - BELOW_ROLLS)));
  let accuracy = i8x16.splat(0);
  let rolls = i8x16.splat(0);
  let at = LIST_ROWS + ROW;
  let end = at + FIRST_LOOK * ROW;
  // A byte's excess is odd exactly when the roll keeps it.
  do {
    for (; at < end; at += 2 * ROW) {
      const first = listRowAt(at);
      const second = listRowAt(at + ROW);
      const firstExcess = i8x16.sub_sat_u(first, belowRolls);
      const secondExcess = i8x16.sub_sat_u(second, belowRolls);
      const stillWaiting = v128.andnot(waiting, firstExcess);
      const endedOnFirst = i8x16.gt_s(waiting, stillWaiting);
      accuracy = v128.or(accuracy, v128.or(v128.and(ended, first), v128.and(endedOnFirst, second)));
      rolls = i8x16.add(rolls, i8x16.add(waiting, stillWaiting));
      waiting = v128.andnot(stillWaiting, secondExcess);
      ended = i8x16.gt_s(stillWaiting, waiting);
      roll = v128.or(roll, v128.or(v128.and(endedOnFirst, firstExcess), v128.and(ended, secondExcess)));
    }
    end += ROWS_PER_LOOK * ROW;
  } while (v128.any_true(waiting));
  storeKeys(out, critical, roll, rolls, v128.or(accuracy, v128.and(ended, v128.load(at))));
}

@inline
function listRowAt(at: usize): v128 {
  const row = v128.load(at);
  v128.store(at, nextRound(row), LIST_LENGTH * ROW);
  return row;
}

/**
 * On independent bytes, which need no rotating. Writes sixteen keys.
 * Any 39 values can stand for the ones that a roll keeps. With the highest, a lane's roll is the highest byte it drew.
 */
@inline
export function drawOnFreshBytes(out: usize): void {
  const start = openFreshRows();
  const lowestKept = held(128 - ROLLS);
  const critical = criticalLanes(freshRowAt(start));
  let waiting = rolledLanes(critical);
  let highest = v128.bitselect(lowestKept, held(127), waiting);
  let rolls = i8x16.splat(0);
  let at = start + ROW;
  let end = at + FIRST_LOOK * ROW;
  do {
    for (; at < end; at += 2 * ROW) {
      const first = freshRowAt(at);
      const second = freshRowAt(at + ROW);
      const stillWaiting = v128.and(waiting, i8x16.lt_s(first, lowestKept));
      highest = i8x16.max_s(highest, i8x16.max_s(v128.and(waiting, first), v128.and(stillWaiting, second)));
      rolls = i8x16.sub(rolls, i8x16.add(waiting, stillWaiting));
      waiting = v128.and(waiting, i8x16.lt_s(i8x16.max_s(first, second), lowestKept));
    }
    end += ROWS_PER_LOOK * ROW;
  } while (i8x16.bitmask(waiting) && at < start + (MOST_ROWS - ROWS_PER_LOOK) * ROW);
  closeFreshRows(at + ROW);
  const rank = i8x16.sub(highest, lowestKept);
  storeKeys(out, critical, i8x16.add(i8x16.add(rank, rank), held(1)), rolls, freshRowAt(at));
}

@inline
function rotatedLeftByThree(row: v128): v128 {
  return v128.or(i8x16.shl(row, 3), i8x16.shr_u(row, 5));
}

@inline
function criticalLanes(row: v128): v128 {
  return i8x16.lt_u(row, criticalThreshold);
}

@inline
function rolledLanes(critical: v128): v128 {
  return v128.bitselect(isCriticalRolled, isOrdinaryRolled, critical);
}

/** `roll` is twice the rank plus 1, and `rolls` how many numbers the loop drew. */
@inline
function storeKeys(out: usize, critical: v128, roll: v128, rolls: v128, accuracy: v128): void {
  const draws = i8x16.add(rolls, otherDraws);
  const inRange = i8x16.le_u(accuracy, highestHit);
  const hits = v128.or(inRange, i8x16.le_u(draws, forgivenDraws));
  storePairs(out, v128.or(i8x16.add(roll, critical), v128.andnot(i8x16.splat(<i8>MISSED), hits)), draws);
}
