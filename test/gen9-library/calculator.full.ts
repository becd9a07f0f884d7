import { expect, test } from 'vitest';
import { expectAgreement } from './agreement.ts';

test('10,000 match-ups agree with @smogon/calc, or else with the simulator', () => {
  const listed = expectAgreement('full', 10_000);
  expect(Object.values(listed).reduce((sum, count) => sum + count, 0)).toBeLessThan(150);
});

test('so do 3,000 with Megas, Z-moves and older moves', () => {
  expectAgreement('full', 3000, 'gen7');
});
