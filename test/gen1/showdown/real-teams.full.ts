import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readTeams } from '../../../js/batch/index.ts';
import { findShared } from '../../needs.ts';
import { lockstep } from './lockstep.ts';

const DIR = findShared('teams');

it.runIf(DIR)('plays real RBY OU teams as Showdown does, but for the listed differences', () => {
  const teams = readTeams(readFileSync(`${DIR}/gen1ou.txt`, 'utf8'), 'gen1ou.txt').map(({ sets }) => sets);
  let parted = 0;
  for (let seed = 0; seed < 200; seed++) {
    const [p1, p2] = [teams[seed % teams.length], teams[Math.floor(seed / teams.length) % teams.length]];
    const last = [...lockstep(p1, p2, seed, { policy: seed % 2 ? 'greedy' : 'random' })].at(-1);
    if (last.agrees) expect(last.clients[0]).toBe(last.clients[1]);
    else parted++;
  }
  expect(parted).toBeLessThan(10);
});
