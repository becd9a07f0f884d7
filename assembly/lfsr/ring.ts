// Polynomials over GF(2), modulo x^degree + low. Bit i of a u64 is the coefficient of x^i.

import { bit, highest, ones, spread } from './bits';
import { Words } from './memory';

export let degree: u32 = 0;
let low: u64 = 0;
let mask: u64 = 0;

/** x^2i, for each i whose square needs reducing. */
const SQUARES = changetype<Words>(memory.data(32 * 8, 8));

export function setModulus(newDegree: u32, newLow: u64): void {
  degree = newDegree;
  low = newLow;
  mask = ones(degree);
  let square = degree & 1 ? timesX(low) : low;
  for (let i: u32 = 0; i < degree >> 1; i++, square = timesX(timesX(square))) SQUARES[i] = square;
}

@inline
export function timesX(a: u64): u64 {
  return ((a << 1) & mask) ^ (low & -(a >> (degree - 1)));
}

export function square(a: u64): u64 {
  const half = (degree + 1) >> 1;
  let result = spread(a & ones(half));
  for (let rest = a >> half; rest; rest &= rest - 1) result ^= SQUARES[<u32>ctz(rest)];
  return result;
}

export function multiply(a: u64, b: u64): u64 {
  let product: u64 = 0;
  for (; b; b >>= 1, a = timesX(a)) product ^= a & -(b & 1);
  return product;
}

export function power(base: u64, exponent: u64): u64 {
  let result: u64 = 1;
  for (let place = bit(highest(exponent | 1)); place; place >>= 1) {
    result = square(result);
    if (exponent & place) result = multiply(result, base);
  }
  return result;
}

export function powerOfX(exponent: u64): u64 {
  return power(timesX(1), exponent);
}

/** 1 + x + … + x^(terms - 1). Twice as many terms give (x + 1) times the square. */
export function geometricSum(terms: u64): u64 {
  let sum: u64 = 0;
  for (let place = bit(highest(terms | 1)); place; place >>= 1) {
    sum = square(sum);
    sum ^= timesX(sum);
    sum = select(timesX(sum) ^ 1, sum, (terms & place) != 0);
  }
  return sum;
}

function remainder(a: u64, b: u64): u64 {
  while (a && clz(a) <= clz(b)) a ^= b << (clz(b) - clz(a));
  return a;
}

/** The degree of the greatest common divisor of `a` and the modulus. */
export function sharedDegree(a: u64): u32 {
  if (!a) return degree;
  // The modulus may have 65 bits, so its leading term is reduced in two stages.
  let b = remainder((remainder(bit(degree - 1), a) << 1) ^ low, a);
  while (b) {
    const rest = remainder(a, b);
    a = b;
    b = rest;
  }
  return highest(a);
}
