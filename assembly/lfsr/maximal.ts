// A tap is maximal when its polynomial is primitive: x has the order 2^width - 1.

import { parity } from './bits';
import { useCharacteristicPolynomial } from './cycle';
import { addPrimesOfMersenne, clearPrimes, primeCount, PRIMES } from './primes';
import { lags, lagsOf, mask, setTap, width } from './register';
import { powerOfX, square } from './ring';

function factorLongestPeriod(): void {
  clearPrimes();
  addPrimesOfMersenne(width);
}

function isPrimitive(): bool {
  // Otherwise x or x + 1 is a factor.
  if (!(lags >> (width - 1)) || parity(lags)) return false;
  useCharacteristicPolynomial();
  let frobenius: u64 = 2;
  for (let i: u32 = 0; i < width; i++) frobenius = square(frobenius);
  if (frobenius != 2) return false;
  for (let i: u32 = 0; i < primeCount; i++) if (powerOfX(mask / PRIMES[i]) == 1) return false;
  return true;
}

export function isMaximal(): bool {
  factorLongestPeriod();
  return isPrimitive();
}

/** Euler's totient of 2^width - 1, over the width. */
export function countMaximal(): u64 {
  factorLongestPeriod();
  let totient = mask;
  for (let i: u32 = 0; i < primeCount; i++) totient -= totient / PRIMES[i];
  return totient / width;
}

/** The smallest maximal tap above `tap` for the register's shape, or 0. It changes the register's tap. */
export function nextMaximal(tap: u64): u64 {
  factorLongestPeriod();
  const smallest = lagsOf(mask ^ (mask >> 1));
  for (tap = max(tap, smallest - 1); tap < mask;) {
    setTap(++tap);
    if (isPrimitive()) return tap;
  }
  return 0;
}
