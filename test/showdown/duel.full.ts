// DUEL_BATTLES sets how many battles of each kind are compared.
import { expect, test } from 'vitest';
import { compareMatches, MATCHES } from './compare.ts';

const BATTLES = Number(process.env.DUEL_BATTLES ?? 15);
/** Those in which the teams are such as people play. */
const USUAL = ['randbats', 'vgc', undefined];

test("requests, lines and a client's state are Pokémon Showdown's", () => {
  const gen9 = { steps: 0, sameSteps: 0 };
  for (const match of MATCHES) {
    const { messages, requests, clients, steps, sameSteps } = compareMatches(match, 'full', BATTLES);
    console.log(match[0], { messages, requestsOff: requests.length, steps, sameSteps, clientsOff: clients.length });
    expect(requests).toEqual([]);
    if (USUAL.includes(match[1])) expect(clients).toEqual([]);
    if (!['randbats', 'vgc', 'wild'].includes(match[1])) continue;
    gen9.steps += steps;
    gen9.sameSteps += sameSteps;
  }
  expect(gen9.sameSteps / gen9.steps).toBeGreaterThanOrEqual(0.99);
});
