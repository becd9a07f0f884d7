// BattleRandom in a link battle: the game reads its list in order, then replaces each x with 5x + 1 and starts again.
import { LIST_LENGTH, STREAM_PERIOD } from './constants';

const ROUND_LANES: u32 = (1 << LIST_LENGTH) - 1;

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

/** The lanes that a damage roll keeps. It wants 217 or more after a right rotation: an odd number from 179. */
@inline
export function endsDamageRoll(numbers: v128): v128 {
  const isOdd = i8x16.eq(v128.and(numbers, i8x16.splat(1)), i8x16.splat(1));
  return v128.and(isOdd, i8x16.ge_u(numbers, i8x16.splat(<i8>179)));
}

@unmanaged
export class LinkStream {
  /** The list as it stands in this pass. */
  firstEight: u64;
  ninth: u8;
  index: u8;
  /** How many numbers have been drawn. */
  count: u32;

  /** Starts on the nine bytes at `list`. */
  @inline
  start(list: usize): void {
    this.firstEight = load<u64>(list);
    this.ninth = load<u8>(list, 8);
    this.index = 0;
    this.count = 0;
  }

  @inline
  next(): u32 {
    const index = <u32>this.index;
    const value = <u32>load<u8>(changetype<usize>(this) + index);
    this.count++;
    this.moveTo(index + 1);
    return value;
  }

  /** Draws until the damage roll's loop would stop, and returns the roll: 217 to 255. */
  @inline
  nextDamageRoll(): u32 {
    let index = <u32>this.index;
    let count = this.count - index;
    let kept = (<u32>i8x16.bitmask(endsDamageRoll(this.round))) & ROUND_LANES & (u32.MAX_VALUE << index);
    while (!kept) {
      this.round = nextRound(this.round);
      count += LIST_LENGTH;
      kept = (<u32>i8x16.bitmask(endsDamageRoll(this.round))) & ROUND_LANES;
    }
    index = ctz(kept);
    const value = <u32>load<u8>(changetype<usize>(this) + index);
    this.count = count + index + 1;
    this.moveTo(index + 1);
    return 128 | (value >> 1);
  }

  /** The number that the draw after `ahead` more would give. */
  peek(ahead: u32): u32 {
    const place = <u32>this.index + (ahead % STREAM_PERIOD);
    return afterRounds(load<u8>(changetype<usize>(this) + (place % LIST_LENGTH)), place / LIST_LENGTH);
  }

  /** Skips `draws` numbers, or takes them back if it is negative. */
  jump(draws: i32): void {
    const place = <u32>this.index + <u32>((draws % STREAM_PERIOD) + STREAM_PERIOD);
    for (let at = changetype<usize>(this), end = at + LIST_LENGTH; at < end; at++) {
      store<u8>(at, afterRounds(load<u8>(at), place / LIST_LENGTH));
    }
    this.index = <u8>(place % LIST_LENGTH);
    this.count += draws;
  }

  @inline
  private moveTo(index: u32): void {
    if (index == LIST_LENGTH) {
      this.round = nextRound(this.round);
      this.index = 0;
    } else {
      this.index = <u8>index;
    }
  }

  // Two narrow accesses, because one wide load would stall on the store to `index` before it.
  @inline
  private get round(): v128 {
    return v128.load8_lane(changetype<usize>(this), v128.load64_zero(changetype<usize>(this)), 8, 8);
  }

  @inline
  private set round(numbers: v128) {
    this.firstEight = i64x2.extract_lane(numbers, 0);
    this.ninth = i8x16.extract_lane_u(numbers, 8);
  }
}

