// Search's own random numbers, which owe nothing to the battle's.

import { GOLDEN_GAMMA, below, mix64 } from '../random/generator';

let state: u64 = 0;

export function seedChance(seed: u64): void {
  state = seed;
}

@inline export function nextBits(): u64 {
  return mix64((state += GOLDEN_GAMMA));
}
@inline export function nextBelow(n: i32): i32 {
  return below(<u32>nextBits(), n);
}
/** From 0 to just below 1. */
@inline export function nextShare(): f32 {
  return f32(i32(nextBits() >> 40)) / 16777216;
}

/** What is left, at some moment of its run, of a countdown that starts anywhere from `least` to `most`. */
export function nextCountdown(least: i32, most: i32): i32 {
  while (true) {
    const left = 1 + nextBelow(most);
    if (left <= least + nextBelow(most - least + 1)) return left;
  }
}
