import { describe, expect, it } from 'vitest';
import { createGen9, SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { searchParts } from '../../js/batch/advice.ts';
import { cartwright } from '../cli.ts';

const POSITION = JSON.stringify({
  p1: { team: [{ species: 'Starmie', moves: ['Hydro Pump', 'Swift'], hp: 10 }] },
  p2: { team: [{ species: 'Snorlax', moves: ['Body Slam', 'Surf'], hp: 10 }] },
});

describe('advise', () => {
  it('names the choices of a position, with weights and chances, and the replies', () => {
    const { stdout } = cartwright(['advise', '--position', '-', '--iterations', '500'], POSITION);
    expect(stdout).toMatch(/^p1's chance to win: 100\.0%\n/);
    expect(stdout).toMatch(/100% +100\.0% +Swift +move 2\n/);
    expect(stdout).toMatch(/p2 is likely to:\n +\d+% +(Body Slam|Surf)/);
  });

  it('says what to bring and lead', () => {
    const args = [
      'advise',
      '--gen',
      '9',
      '--doubles',
      '--bring',
      '3',
      '--player',
      'p2',
      '--iterations',
      '100',
      '--json',
    ];
    const { player, choices } = JSON.parse(cartwright(args).stdout);
    expect([player, choices[0].name]).toEqual(['p2', expect.stringMatching(/^lead .+ and .+, with .+/)]);
  });

  it('gives the same on any number of threads', async () => {
    const engine = await createGen9();
    const battles = [1, 2, 3].map((seed) => engine.battle(...SAMPLE_TEAMS.singles, { seed }));
    const on = async (threads) =>
      (await searchParts(battles, 'p1', { gen: 9, budget: { iterations: 100 }, seed: 1, threads })).map(
        ({ result }) => result,
      );
    const results = await on(1);
    expect([results.map(({ iterations }) => iterations), await on(2)]).toEqual([[33, 33, 34], results]);
  });

  it.each([
    [['samples/gen1/wrap.txt'], 'advise needs two teams'],
    [['samples/gen1/wrap.txt', '--position', 'samples/gen9/position.json'], 'not both'],
  ])('refuses %j', (args, message) => {
    expect(cartwright(['advise', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
