import { setBit } from '../bytes';
import { Volatile } from '../terms';
import { TIMER_CAPACITY, VOLATILE_CAPACITY } from './layout';

/** A bit for each `Volatile`. */
@unmanaged
export class VolatileSet {
  first: u64;
  more: u64;

  @inline meets(volatiles: u64, moreVolatiles: u64): bool {
    return ((volatiles & this.first) | (moreVolatiles & this.more)) != 0;
  }
  @inline get bits(): v128 {
    return v128.load(changetype<usize>(this));
  }
  add(volatile: Volatile): void {
    setBit(changetype<usize>(this), volatile);
  }
}

/** `for (let rest = mon.volatilesIn(set); v128.any_true(rest); rest = withoutLowest(rest)) visit(lowest(rest))`. */
@inline export function lowest(volatiles: v128): Volatile {
  const low = i64x2.extract_lane(volatiles, 0);
  return <i32>(low ? ctz(low) : 64 + ctz(i64x2.extract_lane(volatiles, 1)));
}

@inline export function withoutLowest(volatiles: v128): v128 {
  return v128.and(volatiles, i64x2.sub(volatiles, i64x2.extract_lane(volatiles, 0) ? i64x2(1, 0) : i64x2(0, 1)));
}

// Few conditions count turns, so a Pokémon has timers only for those that ask. Place 0 stands for none.
@lazy const TIMER_PLACES = memory.data(VOLATILE_CAPACITY);
@lazy let timersGiven = 0;

@inline export function timerPlace(volatile: Volatile): i32 {
  return load<u8>(TIMER_PLACES + volatile);
}

/** Returns false if every timer is taken. */
export function giveTimer(volatile: Volatile): bool {
  if (timerPlace(volatile)) return true;
  if (timersGiven == TIMER_CAPACITY - 1) return false;
  store<u8>(TIMER_PLACES + volatile, ++timersGiven);
  return true;
}
