// The distance between two states is a discrete logarithm: Pohlig-Hellman splits it by the primes of the period,
// and baby steps and giant steps find each part.

import { GOLDEN_GAMMA } from '../random/generator';
import { combination, reduce } from './basis';
import { bit, highest } from './bits';
import { SEARCH_BITS } from './constants';
import { jump, LONGEST_LEAD_IN, periodOfDifference } from './cycle';
import { Words, zeroedWords } from './memory';
import { primeCount, PRIMES } from './primes';
import { step } from './register';
import { multiply, power, powerOfX, timesX } from './ring';

/** No distance is this long. */
const NONE = u64.MAX_VALUE;

/** A table entry is a hash above a baby step's number, counted from 1. */
const MOST_BABY_BITS: u32 = 20;
const NUMBER_BITS: u64 = MOST_BABY_BITS + 1;

let cutShort = false;

/** Whether the last search found nothing only because it stopped at 2^SEARCH_BITS. */
export function searchWasCutShort(): bool {
  return cutShort;
}

/** The products of one factor with each value of each nibble. */
const PRODUCTS = changetype<Words>(memory.data(16 * 16 * 8, 8));

function setFactor(factor: u64): void {
  for (let row: u32 = 0; row < 256; row += 16) {
    for (let size: u32 = 1; size < 16; size <<= 1, factor = timesX(factor)) {
      for (let i: u32 = 0; i < size; i++) PRODUCTS[row + size + i] = PRODUCTS[row + i] ^ factor;
    }
  }
}

function timesFactor(value: u64): u64 {
  let product: u64 = 0;
  for (let row: u32 = 0; value; row += 16, value >>= 4) product ^= PRODUCTS[row + ((<u32>value) & 15)];
  return product;
}

/** The k with base^k = target, where base has a prime order. It is found if it is at most `limit`. */
function logarithmInPrimeOrder(base: u64, target: u64, prime: u64, limit: u64): u64 {
  if (power(target, prime) != 1) return NONE;
  const wanted = min(limit, prime - 1);
  const searched = min(wanted, bit(SEARCH_BITS));
  const babyBits = min((highest(searched | 1) >> 1) + 1, MOST_BABY_BITS);
  const babies = bit(babyBits);
  const lastSlot = ((<u32>2) << babyBits) - 1;
  const table = zeroedWords(lastSlot + 1);

  setFactor(base);
  for (let baby: u64 = 0, value = target; baby < babies; baby++, value = timesFactor(value)) {
    const hash = value * GOLDEN_GAMMA;
    let slot = <u32>(hash >> (63 - babyBits));
    while (table[slot]) slot = (slot + 1) & lastSlot;
    table[slot] = (hash << NUMBER_BITS) | (baby + 1);
  }

  setFactor(power(base, babies));
  for (let giant: u64 = 0, value: u64 = 1; giant < searched + babies; giant += babies, value = timesFactor(value)) {
    const hash = value * GOLDEN_GAMMA;
    for (let slot = <u32>(hash >> (63 - babyBits)); table[slot]; slot = (slot + 1) & lastSlot) {
      const baby = (table[slot] ^ (hash << NUMBER_BITS)) - 1;
      if (baby >= babies) continue;
      const exponent = (giant + prime - baby) % prime;
      if (power(base, exponent) == target) return exponent;
    }
  }
  cutShort = searched < wanted;
  return NONE;
}

/** The k with x^k = target, found digit by digit in the mixed radix of the order's primes. */
function logarithm(target: u64, order: u64, limit: u64): u64 {
  let known: u64 = 0;
  let radix: u64 = 1;
  for (let i: u32 = 0; i < primeCount; i++) {
    const prime = PRIMES[i];
    for (; (order / radix) % prime == 0; radix *= prime) {
      const rest = power(multiply(target, powerOfX(order - known)), order / radix / prime);
      const digit = logarithmInPrimeOrder(powerOfX(order / prime), rest, prime, limit / radix);
      if (digit == NONE) return NONE;
      known += digit * radix;
    }
  }
  return known;
}

function distanceOnCycle(from: u64, to: u64, limit: u64): u64 {
  if (step(from) == from) return NONE;
  const order = periodOfDifference(from ^ step(from));
  if (reduce(to ^ step(to))) return NONE;
  const steps = logarithm(combination, order, limit);
  if (steps == NONE || jump(from, steps) == to) return steps;
  // The states' period may be twice that of their differences.
  return jump(jump(from, steps), order) == to ? steps + order : NONE;
}

/** The fewest steps from one state to another, or all ones if there are none within `limit`. */
export function distance(from: u64, to: u64, limit: u64): u64 {
  cutShort = false;
  for (let steps: u64 = 0; steps < LONGEST_LEAD_IN; steps++, from = step(from)) {
    if (from == to) return steps;
    if (steps == limit) return NONE;
  }
  const steps = distanceOnCycle(from, to, limit - LONGEST_LEAD_IN);
  return steps > limit - LONGEST_LEAD_IN ? NONE : steps + LONGEST_LEAD_IN;
}
