import { expect, test } from 'vitest';
import { compareMatches, MATCHES } from './compare.ts';

test.each(MATCHES)("in %s, requests and errors are Pokémon Showdown's, letter for letter", (...match) => {
  const { requests, messages } = compareMatches(match, 'quick', 2);
  expect(requests).toEqual([]);
  expect(messages).toBeGreaterThan(30);
});
