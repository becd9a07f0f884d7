import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { sampleOf, withSample } from '../../js/batch/samples.ts';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';
import { launchCartwright, PATIENCE } from './processes.ts';

const scratch = scratchFolder();
const battlesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).accounts.tallies[0].battles : 0);
const sim = (battles, ...rest) => ['sim', '--policy', 'random', '--battles', battles, '--json', ...rest];

describe('a checkpoint', () => {
  it('resumes after kill -9, with nothing lost or counted twice', async () => {
    const file = scratch('killed.json');
    const job = launchCartwright(sim('400000', '--checkpoint', file, '--threads', '2'));
    await vi.waitUntil(() => battlesIn(file), PATIENCE);
    await job.stop('SIGKILL');
    expect(battlesIn(file)).toBeLessThan(400_000);

    const resumed = cartwright(sim('400000', '--checkpoint', file)).stdout;
    expect(resumed).toBe(cartwright(sim('400000', '--seed', String(JSON.parse(resumed).seed))).stdout);
  });

  it('holds what Ctrl-C prints', async () => {
    const file = scratch('stopped.json');
    const job = launchCartwright(sim('1e10', '--checkpoint', file));
    await vi.waitUntil(() => battlesIn(file), PATIENCE);
    await job.stop('SIGINT');
    expect(await job.status).toBe(130);
    expect(JSON.parse(await job.stdout)).toMatchObject({ complete: false, battles: battlesIn(file) });
  });

  it('is not needed to keep the records of a job that is told to stop', async () => {
    const file = scratch('stopped.jsonl');
    const job = launchCartwright(sim('1e10', '--save', file));
    const isWriting = (name) => name.startsWith('stopped.jsonl.') && statSync(scratch(name)).size;
    await vi.waitUntil(() => readdirSync(scratch()).some(isWriting), PATIENCE);
    await job.stop('SIGTERM');
    expect([await job.status, readFileSync(file, 'utf8').split('\n').length - 1]).toEqual([
      143,
      JSON.parse(await job.stdout).battles,
    ]);
  });

  it('goes by what a policy does, and not by its source', () => {
    const bot = scratch('bot.mjs', "export { default } from './brain.mjs';");
    const play = (brain) => {
      scratch('brain.mjs', `export default (battle, player) => ${brain};`);
      const flags = ['--policy', `${bot}/random`, '--threads', '1', '--checkpoint', scratch('bot.json')];
      return cartwright(sim('20', ...flags));
    };
    const { stdout } = play('battle.choices(player)[0]');
    expect(play('battle.choices(player).at(0)').stdout).toBe(stdout);

    const stored = readFileSync(scratch('bot.json'), 'utf8');
    const { status, stderr } = play('battle.choices(player).at(-1)');
    expect([status, stderr]).toEqual([2, expect.stringContaining('come out differently now')]);
    expect(stderr).toContain(`20 battles of seed ${JSON.parse(stdout).seed} (p1 won ${JSON.parse(stdout).p1},`);
    expect(readFileSync(scratch('bot.json'), 'utf8')).toBe(stored);
  });

  it('keeps few samples of slow battles, and many of quick ones', () => {
    const kept = (milliseconds) =>
      Array.from({ length: 500 }, (_, cell) => sampleOf([[cell, cell + 1]], [{ tallies: [], milliseconds }])).reduce(
        withSample,
        [],
      );
    expect([1, 50, 5000].map((milliseconds) => kept(milliseconds).length)).toEqual([64, 30, 8]);
    expect(kept(50).filter(({ shards }) => shards[0][0] >= 250).length).toBeGreaterThan(5);
  });

  it('is refused, and left alone, if it is of another job, damaged or something else', () => {
    const file = scratch('done.json');
    cartwright(sim('10', '--checkpoint', file, '--seed', '1'));
    const stored = readFileSync(file, 'utf8');
    for (const [content, flags, message] of [
      [stored, ['--seed', '2'], 'the checkpoint of another job'],
      [stored, ['--rng', 'uniform'], 'the checkpoint of another job'],
      [stored.replace('"battles":10', '"battles":11'), [], 'is damaged'],
      [stored.replace('"version":2', '"version":3'), [], 'needs a newer Cartwright'],
      ['Tauros\n- Body Slam', [], 'as a checkpoint'],
    ]) {
      const { status, stderr } = cartwright(sim('10', '--checkpoint', scratch('other.json', content), ...flags));
      expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
      expect(readFileSync(scratch('other.json'), 'utf8')).toBe(content);
    }
  });
});
