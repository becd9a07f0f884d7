import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const cacheFiles = () => readdirSync(scratch('dist/cli/cache')).map((name) => scratch(`dist/cli/cache/${name}`));

function expectToRun() {
  const { status, stdout, stderr } = spawnSync(process.execPath, [scratch('dist/cli/main.cjs'), 'formats', 'gen1ou']);
  expect([status, String(stdout), String(stderr)]).toEqual([0, expect.stringContaining('[Gen 1] OU'), '']);
}

beforeEach(() => {
  rmSync(scratch('dist'), { recursive: true, force: true });
  cpSync('dist/cli', scratch('dist/cli'), { recursive: true, filter: (path) => !path.endsWith('cache') });
});

it('writes compiled code once, and V8 takes it from then on', () => {
  const written = () => cacheFiles().map((file) => [file, statSync(file).mtimeMs]);
  expectToRun();
  const first = written();
  expectToRun();
  expect(first).not.toEqual([]);
  expect(written()).toEqual(first);
});

it('drops a cache that was cut short', () => {
  expectToRun();
  for (const file of cacheFiles()) writeFileSync(file, readFileSync(file).subarray(0, 100));
  expectToRun();
  expect(cacheFiles()).toEqual([]);
});

it('runs where no cache can be written', () => {
  scratch('dist/cli/cache', 'a file in the way');
  expectToRun();
});
