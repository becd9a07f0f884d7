import { ones } from '../../assembly/lfsr/bits';
import { addPrimesOfMersenne, clearPrimes, primeCount, PRIMES } from '../../assembly/lfsr/primes';

function addModulo(a: u64, b: u64, modulus: u64): u64 {
  return a >= modulus - b ? a - (modulus - b) : a + b;
}

function multiplyModulo(a: u64, b: u64, modulus: u64): u64 {
  let product: u64 = 0;
  for (; b; b >>= 1, a = addModulo(a, a, modulus)) if (b & 1) product = addModulo(product, a, modulus);
  return product;
}

/** Fermat's test. Base 2 would be no use: every factor of 2^n - 1 that is left over passes it. */
function passesFermat(candidate: u64, base: u64): bool {
  let power: u64 = 1;
  base %= candidate;
  for (let exponent = candidate - 1; exponent; exponent >>= 1, base = multiplyModulo(base, base, candidate)) {
    if (exponent & 1) power = multiplyModulo(power, base, candidate);
  }
  return power == 1 || base == 0;
}

describe('the primes of 2^n - 1', () => {
  it('are prime, ascending and complete for every width', () => {
    for (let width: u32 = 2; width <= 64; width++) {
      clearPrimes();
      addPrimesOfMersenne(width);
      let rest = ones(width);
      for (let i: u32 = 0; i < primeCount; i++) {
        const prime = PRIMES[i];
        expect(passesFermat(prime, 3) && passesFermat(prime, 5) && passesFermat(prime, 7)).toBeTruthy();
        expect(rest % prime).toBe(0);
        if (i) expect(prime).toBeGreaterThan(PRIMES[i - 1]);
        while (rest % prime == 0) rest /= prime;
      }
      expect(rest).toBe(1);
    }
  });
});
