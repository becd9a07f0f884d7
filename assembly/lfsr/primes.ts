// The prime factors of numbers 2^n - 1, which every odd period is made of.

import { ones } from './bits';
import { Words } from './memory';

/** Up to n = 64, whatever trial division to this bound leaves over is prime. */
const LARGEST_TRIAL: u64 = 1 << 18;

/** In ascending order. */
export const PRIMES = changetype<Words>(memory.data(32 * 8, 8));
export let primeCount: u32 = 0;

export function clearPrimes(): void {
  primeCount = 0;
}

export function addPrime(prime: u64): void {
  let i = primeCount++;
  for (; i && PRIMES[i - 1] > prime; i--) PRIMES[i] = PRIMES[i - 1];
  PRIMES[i] = prime;
}

function without(value: u64, prime: u64): u64 {
  while (value % prime == 0) value /= prime;
  return value;
}

/** Adds the primes of 2^n - 1. One that first divides 2^d - 1, for a divisor d of n, is odd and 1 modulo d. */
export function addPrimesOfMersenne(n: u32): void {
  for (let d: u32 = 2; d <= n; d++) {
    if (n % d) continue;
    let rest = ones(d);
    for (let i: u32 = 0; i < primeCount; i++) rest = without(rest, PRIMES[i]);
    const stride = <u64>(d << (d & 1));
    for (let trial = stride + 1; trial < LARGEST_TRIAL && trial * trial <= rest; trial += stride) {
      if (rest % trial) continue;
      addPrime(trial);
      rest = without(rest, trial);
    }
    if (rest > 1) addPrime(rest);
  }
}

export function leastCommonMultiple(a: u64, b: u64): u64 {
  let divisor = a;
  for (let rest = b; rest;) {
    const next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return (a / divisor) * b;
}
