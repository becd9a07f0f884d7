// The register that the other files work on. Every form is the same step:
//   next = shift(state) ^ (parity(state & sense) ? inject : 0) ^ constant
// A Galois register senses one bit and injects the tap; a Fibonacci register senses the tap and injects one bit.

import { bit, ones, parity, reverse } from './bits';
import { Form } from './constants';

export let form = Form.Galois;
export let width: u32 = 0;
export let shiftsLeft = false;
export let xnor = false;

export let mask: u64 = 0;
/** The bit that a shift drops, which is the output, and the bit that it vacates. */
export let exit: u64 = 0;
export let entry: u64 = 0;

export let sense: u64 = 0;
export let inject: u64 = 0;
export let constant: u64 = 0;
/** The feedback polynomial without its 1: bit k - 1 is set if each output depends on the one k steps before it. */
export let lags: u64 = 0;

export function setShape(newForm: Form, newWidth: u32, left: bool, inverted: bool): void {
  form = newForm;
  width = newWidth;
  shiftsLeft = left;
  xnor = inverted;
  mask = ones(width);
  exit = left ? bit(width - 1) : 1;
  entry = left ? 1 : bit(width - 1);
}

export function setTap(tap: u64): void {
  const fibonacci = form == Form.Fibonacci;
  sense = fibonacci ? tap : exit;
  inject = fibonacci ? entry : tap;
  // An XNOR Galois register is the XOR one with every bit of its state inverted.
  constant = xnor ? (fibonacci ? entry : entry ^ tap) : 0;
  lags = lagsOf(tap);
}

/** The feedback polynomial of a tap. It is its own inverse, so it also gives the tap of a polynomial. */
export function lagsOf(tap: u64): u64 {
  return (form == Form.Fibonacci) == shiftsLeft ? tap : reverse(tap, width);
}

/** The tap that undoes `tap` when the shift is reversed too. */
export function inverseTap(tap: u64): u64 {
  const rotatesLeft = (form == Form.Fibonacci) == shiftsLeft;
  return (rotatesLeft ? (tap << 1) | (tap >> (width - 1)) : (tap >> 1) | (tap << (width - 1))) & mask;
}

@inline
export function shift(state: u64): u64 {
  return shiftsLeft ? (state << 1) & mask : state >> 1;
}

/** The step without its constant, which is how the difference of two states moves. */
@inline
export function stepLinear(state: u64): u64 {
  return shift(state) ^ (inject & -parity(state & sense));
}

@inline
export function step(state: u64): u64 {
  return stepLinear(state) ^ constant;
}

/** Converts a state between the game's bit order and the order in which it shifts, either way. */
@inline
export function wired(state: u64): u64 {
  return form == Form.Batari ? (state & 0xff00) | reverse(state, 8) : state;
}

/** The number that a game takes from a state, given in the game's bit order. */
export function valueOf(state: u64): u64 {
  return form == Form.Batari ? (state ^ (state >> 8)) & 0xff : state;
}

/** The next `width` output bits, the first in bit 0. */
export function outputOf(state: u64): u64 {
  let output: u64 = 0;
  for (let i: u32 = 0; i < width; i++, state = step(state)) output |= u64((state & exit) != 0) << i;
  return output;
}

/** The inverse of `outputOf`. Output i depends on no cell further than i from the exit, so cells are set in order. */
export function stateOf(output: u64): u64 {
  let state: u64 = 0;
  for (let i: u32 = 0; i < width; i++) {
    if ((outputOf(state) ^ output) & bit(i)) state ^= shiftsLeft ? exit >> i : exit << i;
  }
  return state;
}
