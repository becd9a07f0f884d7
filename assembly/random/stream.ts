// BattleRandom in a link battle: the game reads its list in order, then replaces each x with 5x + 1 and starts again.
import { LIST_LENGTH, STREAM_PERIOD } from './constants';

/** The number that `value` becomes `rounds` passes later. Each pass multiplies 4x + 1 by five. */
export function afterRounds(value: u32, rounds: u32): u32 {
  let scaled = 4 * value + 1;
  for (let power: u32 = 5, left = rounds & 255; left; left >>= 1, power *= power) {
    if (left & 1) scaled *= power;
  }
  return (scaled >> 2) & 255;
}

/** 5x + 1 in every lane. */
@inline
export function nextRound(numbers: v128): v128 {
  const doubled = i8x16.add(numbers, numbers);
  return i8x16.add(i8x16.add(doubled, doubled), i8x16.sub(numbers, i8x16.splat(-1)));
}

/** Any number of rounds in every lane. Those that make 0 into `offset` make x into (4 * offset + 1)x + offset. */
@inline
export function roundsLater(numbers: v128, offset: u32): v128 {
  const factor = i16x8.splat(<i16>(4 * offset + 1));
  const low = v128.and(i16x8.mul(numbers, factor), i16x8.splat(0xff));
  const high = i16x8.mul(v128.and(numbers, i16x8.splat(<i16>0xff00)), factor);
  return i8x16.add(v128.or(low, high), i8x16.splat(<i8>offset));
}

/** Sets the top bit of the lanes that a damage roll keeps. It wants 217 or more after a right rotation: an odd number from 179. */
@inline
export function endsDamageRoll(numbers: v128): v128 {
  return v128.and(i16x8.shl(numbers, 7), i8x16.sub_sat_u(numbers, i8x16.splat(<i8>(179 - 128))));
}

/** The number that follows `place` draws. */
export function numberAt(list: usize, place: u32): u32 {
  return afterRounds(load<u8>(list + (place % LIST_LENGTH)), place / LIST_LENGTH);
}

/** Writes the stream's whole period, and up to seven bytes past it. */
export function writeStream(list: usize, out: usize): void {
  let numbers = v128.load(list);
  for (let at = out; at < out + STREAM_PERIOD; at += LIST_LENGTH) {
    v128.store(at, numbers);
    numbers = nextRound(numbers);
  }
}
