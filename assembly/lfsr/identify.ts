// Fits a register to a sample that the wrapper has put in scratch memory.

import { clearBasis, combination, extend, rank, reduce } from './basis';
import { bit, parity } from './bits';
import { Form } from './constants';
import { Words } from './memory';
import { entry, exit, mask, form, shift, width, wired, xnor } from './register';

const NO_FIT = -1;

let tap: u64 = 0;

/** The tap of the last fit. For `fitBits` it is that of a Galois register shifting right. */
export function fittedTap(): u64 {
  return tap;
}

/** Berlekamp-Massey on one bit a byte, each XORed with `invert`. Returns the shortest width, or -1 if it is over 64. */
export function fitBits(bits: usize, count: u32, invert: u8): i32 {
  let length: u32 = 0;
  let earlier: u64 = 0;
  let gap: u32 = 1;
  let window: u64 = 0;
  tap = 0;
  for (let i: u32 = 0; i < count; i++, gap++) {
    const observed = <u64>(load<u8>(bits + i) ^ invert);
    if (observed != parity(tap & window)) {
      const corrected = tap ^ bit(gap - 1) ^ (earlier << gap);
      if (length * 2 <= i) {
        length = i + 1 - length;
        if (length > 64) return NO_FIT;
        earlier = tap;
        gap = 0;
      }
      tap = corrected;
    }
    window = (window << 1) | observed;
  }
  return length;
}

/** Any step that outputs a 1 shows the whole tap. */
function fitGalois(states: Words, count: u32): i32 {
  const invert = xnor ? mask : 0;
  for (let i: u32 = 1; i < count; i++) {
    const before = states[i - 1] ^ invert;
    const injected = shift(before) ^ states[i] ^ invert;
    if (before & exit) {
      if (!injected || (tap && tap != injected)) return NO_FIT;
      tap = injected;
    } else if (injected) {
      return NO_FIT;
    }
  }
  return tap ? 0 : width;
}

/** Each step is one linear equation in the tap's bits. */
function fitFibonacci(states: Words, count: u32): i32 {
  clearBasis();
  for (let i: u32 = 1; i < count; i++) {
    const injected = shift(states[i - 1]) ^ states[i];
    const feedback = u64((injected != 0) != xnor);
    if (injected & ~entry || (!extend(states[i - 1], feedback) && combination != feedback)) return NO_FIT;
  }
  for (let i: u32 = 0; i < width; i++) {
    reduce(bit(i));
    tap |= combination << i;
  }
  return width - rank();
}

/** Finds a tap for the register's shape. Returns how many of its bits the states leave open, or -1 if none fits. */
export function fitStates(states: Words, count: u32): i32 {
  tap = 0;
  for (let i: u32 = 0; i < count; i++) states[i] = wired(states[i]);
  return form == Form.Fibonacci ? fitFibonacci(states, count) : fitGalois(states, count);
}
