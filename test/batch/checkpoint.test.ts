import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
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

  it('is refused, and left alone, if it is of another job, damaged or something else', () => {
    const file = scratch('done.json');
    cartwright(sim('10', '--checkpoint', file, '--seed', '1'));
    const stored = readFileSync(file, 'utf8');
    for (const [content, flags, message] of [
      [stored, ['--seed', '2'], 'the checkpoint of another job'],
      [stored, ['--rng', 'uniform'], 'the checkpoint of another job'],
      [stored.replace('"battles":10', '"battles":11'), [], 'is damaged'],
      [stored.replace('"version":1', '"version":2'), [], 'needs a newer Cartwright'],
      ['Tauros\n- Body Slam', [], 'as a checkpoint'],
    ]) {
      const { status, stderr } = cartwright(sim('10', '--checkpoint', scratch('other.json', content), ...flags));
      expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
      expect(readFileSync(scratch('other.json'), 'utf8')).toBe(content);
    }
  });
});
