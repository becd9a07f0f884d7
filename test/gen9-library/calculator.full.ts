import { expect, test } from 'vitest';
import { expectAgreement } from './agreement.ts';

const total = (counts: Record<string, number>) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test('10,000 match-ups agree with @smogon/calc, or else with the simulator', () => {
  const listed = expectAgreement('full', 10_000);
  expect(total(listed)).toBeLessThan(150);
});

test('so do 3,000 with Megas, Z-moves and older moves', () => {
  expectAgreement('full', 3000, 'gen7');
});

test('so do 10,000 of Pokémon Champions', () => {
  expect(total(expectAgreement('full', 10_000, 'champions'))).toBeLessThan(500);
});

test('so do 5,000 of any species, moves and items of the National Dex', () => {
  expect(total(expectAgreement('full', 5000, 'natdex'))).toBeLessThan(300);
});
