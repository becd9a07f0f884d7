// The debug build turns any stray access or broken assumption into a trap.
import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { createGen9 } from '../../js/gen9/index.ts';
import { expectToPlay, fuzzContent, fuzzPastes, fuzzPositions, fuzzRecords } from './fuzz/readers.ts';
import { storyBattle } from './random-story.ts';

execFileSync('npm', ['run', 'build', '--', 'gen9', '--debug', '--if-stale']);
const wasm = new URL('../../build/gen9.debug.wasm', import.meta.url);
const gen9 = await createGen9({ wasm });

it('positions', () => expect(fuzzPositions(gen9, 400, 2)).toBeGreaterThan(1000));
it('records', () => expect(fuzzRecords(gen9, 80, 2)).toBeGreaterThan(80));
it('pastes', () => expect(fuzzPastes(gen9, 150, 2)).toBeGreaterThan(150));
it('content', async () =>
  expect(await fuzzContent((content) => createGen9({ wasm, content }), 60, 2)).toBeGreaterThan(5));
it.each([0, 1, 2, 3, 4, 5])('story battles of kind %i', (kind) => {
  for (let seed = kind; seed < 48; seed += 6) expectToPlay(gen9, storyBattle(gen9, 600 + seed), 20);
});
