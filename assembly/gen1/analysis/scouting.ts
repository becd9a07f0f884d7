// Once the Game Boys have parted in a step, they can read the same numbers for different purposes, and the paths of
// the two multiply. Nearly all of those end in a desync. So at the point where they part, the tape first scouts every
// path of p2's Game Boy alone. Where p1's then leaves HP that p2's never does, the other need not be played at all.
import { Result } from '../../battle/results';
import { battle, P1, P2 } from '../state';

/** A byte for each pair of HP, which holds the number of the last survey to find it. A clash only costs time. */
const HP_BITS: u32 = 10;
const SEEN_BYTES: u32 = 1 << (2 * HP_BITS);
const SEEN = heap.alloc(SEEN_BYTES);

let survey: u8 = 0;
let isSurveying = false;
let mayFreeze = false;

/** Notes how a path of p2's Game Boy has ended. */
export function noteScout(): void {
  if (!isSurveying) startSurvey();
  store<u8>(placeOfHp(), survey);
  if (battle.result == Result.Freeze) mayFreeze = true;
}

/** Whether a path of p1's Game Boy, which has just ended, could be anything but a desync. */
export function mayAgreeWithScouts(): bool {
  isSurveying = false;
  return mayFreeze || battle.result == Result.Freeze || load<u8>(placeOfHp()) == survey;
}

function startSurvey(): void {
  isSurveying = true;
  mayFreeze = false;
  if (++survey) return;
  memory.fill(SEEN, 0, SEEN_BYTES);
  survey = 1;
}

@inline
function placeOfHp(): usize {
  return SEEN + ((((<u32>P1.hp) << HP_BITS) ^ P2.hp) & (SEEN_BYTES - 1));
}
