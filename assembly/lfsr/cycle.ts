// Jumps, periods and lead-ins. The difference d between a state and the next moves linearly even under XNOR,
// so k steps add d + Ad + … + A^(k-1)d, and the matrix A acts as x does modulo the characteristic polynomial.

import { clearBasis, combination, extend } from './basis';
import { bit, ones, reverse } from './bits';
import { Words } from './memory';
import { addPrime, addPrimesOfMersenne, clearPrimes, leastCommonMultiple, primeCount, PRIMES } from './primes';
import { lags, step, stepLinear, width } from './register';
import { degree, geometricSum, powerOfX, setModulus, sharedDegree, square, timesX } from './ring';

/** After this many steps every state is on its cycle. */
export const LONGEST_LEAD_IN: u64 = 64;

const SHORTEST_JUMP: u64 = 256;

export function useCharacteristicPolynomial(): void {
  setModulus(width, reverse(lags, width));
}

export function jump(state: u64, steps: u64): u64 {
  if (steps < SHORTEST_JUMP) {
    for (; steps; steps--) state = step(state);
    return state;
  }
  useCharacteristicPolynomial();
  let difference = state ^ step(state);
  for (let sum = geometricSum(steps); sum; sum >>= 1, difference = stepLinear(difference)) {
    state ^= difference & -(sum & 1);
  }
  return state;
}

/** For each d, the total degree of the modulus's distinct irreducible factors of degree d. */
const FACTOR_DEGREES = changetype<Words>(memory.data(65 * 8, 8));

/** The least common multiple of 2^d - 1 over the degrees d of the factors, which x^(2^d) + x collects. */
function oddPartBound(): u64 {
  const x = timesX(1);
  let bound: u64 = 1;
  for (let d: u32 = 1, frobenius = square(x); d <= degree; d++, frobenius = square(frobenius)) {
    let found = <u64>sharedDegree(frobenius ^ x);
    for (let divisor: u32 = 1; found && divisor < d; divisor++) {
      if (d % divisor == 0) found -= FACTOR_DEGREES[divisor];
    }
    FACTOR_DEGREES[d] = found;
    if (!found) continue;
    addPrimesOfMersenne(d);
    bound = leastCommonMultiple(bound, ones(d));
  }
  return bound;
}

/**
 * The period of a non-zero difference on a cycle. It leaves the difference's minimal polynomial as the modulus,
 * the difference's successors as the basis, and every prime of the period in PRIMES.
 */
export function periodOfDifference(difference: u64): u64 {
  clearBasis();
  let count: u32 = 0;
  for (; extend(difference, bit(count)); count++) difference = stepLinear(difference);
  setModulus(count, combination);

  clearPrimes();
  addPrime(2);
  let order = oddPartBound();
  for (let rest = powerOfX(order); rest != 1; rest = square(rest)) order <<= 1;
  for (let i: u32 = 0; i < primeCount; i++) {
    const prime = PRIMES[i];
    while (order % prime == 0 && powerOfX(order / prime) == 1) order /= prime;
  }
  return order;
}

export function period(state: u64): u64 {
  const start = jump(state, LONGEST_LEAD_IN);
  if (step(start) == start) return 1;
  const order = periodOfDifference(start ^ step(start));
  return jump(start, order) == start ? order : order << 1;
}

export function leadIn(state: u64): u32 {
  let count: u32 = 0;
  for (let ahead = jump(state, period(state)); ahead != state; ahead = step(ahead), state = step(state)) count++;
  return count;
}
