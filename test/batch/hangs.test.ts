import { existsSync } from 'node:fs';
import { sim } from 'cartwright/batch';
import { expect, it, vi } from 'vitest';
import { stallLimit } from '../../js/batch/stall.ts';
import { describeProgress } from '../../js/cli/supervise.ts';
import { scratchFolder } from '../scratch.ts';
import { launchCartwright, PATIENCE } from './processes.ts';

const scratch = scratchFolder();
const BLOCK = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MS)';
const teams = { p1: 'Tauros\n- Body Slam', p2: 'Snorlax\n- Body Slam' };

it.each([
  ['deciding', 'export default () => { HANG };', []],
  ['loading', 'HANG', []],
  ['saving', 'export default () => { HANG };', ['--save', scratch('hung.jsonl')]],
])('ends at Ctrl-C inside a policy that hangs while %s', async (name, source, flags) => {
  const hang = `writeFileSync(${JSON.stringify(scratch(name))}, ''); for (;;);`;
  const module = scratch(`${name}.mjs`, `import { writeFileSync } from 'node:fs';\n${source.replace('HANG', hang)}`);
  const job = launchCartwright(['sim', '--policy', module, '--threads', '1', '--seed', '1', '--json', ...flags]);
  await vi.waitUntil(() => existsSync(scratch(name)), PATIENCE);
  await job.stop('SIGINT');
  expect([await job.status, JSON.parse(await job.stdout)]).toMatchObject([130, { complete: false, battles: 0 }]);
});

it('fails a job whose policy never returns', async () => {
  const module = scratch('never.mjs', `export default () => ${BLOCK.replace('MS', 'Infinity')};`);
  await expect(sim({ ...teams, policy: { module }, threads: 1, stallSeconds: 1 })).rejects.toThrow(
    'no progress for 1 s',
  );
});

it('gives a larger search longer to finish a battle', () => {
  const limit = (...policies) => stallLimit({ policies, maxTurns: 1000 }, 60);
  expect([limit('greedy', { module: 'file:1' }), limit('search:5000', 'random')]).toEqual([60, 5060]);
});

it('says at the start that a job will be long', async () => {
  const module = scratch(
    'slow.mjs',
    `export default (battle, player) => (${BLOCK.replace('MS', '1')}, battle.suggest(player));`,
  );
  const job = launchCartwright(['sim', '--policy', module, '--threads', '1', '--battles', '1e6']);
  await vi.waitUntil(() => job.stderr, PATIENCE);
  expect(job.stderr).toMatch(/this will take about [\d.]+ h.*--checkpoint FILE/);
});

it('shows the running estimate', () => {
  const progress = { done: 1200, total: 5000, secondsLeft: 240, winRate: { rate: 0.5, low: 0.472, high: 0.528 } };
  expect(describeProgress(progress)).toBe('1,200 of 5,000 battles, 4 min left; p1 wins 50.0% (47.2% to 52.8%)');
});
