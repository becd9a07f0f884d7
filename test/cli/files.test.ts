import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BIN, cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const shell = (script) =>
  spawnSync('sh', ['-c', `cartwright() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], {
    cwd: scratch(),
    encoding: 'utf8',
  });
const onFullDisk = (command) => shell(`trap '' XFSZ; ulimit -f 8; ${command}`);
const filesLike = (stem) => readdirSync(scratch()).filter((name) => name.startsWith(stem));

it('keeps the snapshot that it restored when the new one cannot be written whole', () => {
  cartwright(['run', '--max-cycles', '100', '--save', scratch('kept')]);
  const before = readFileSync(scratch('kept'));
  const { status, stderr } = onFullDisk('cartwright run --restore kept --max-cycles 100 --save kept');
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write kept')]);
  expect([filesLike('kept'), readFileSync(scratch('kept')).equals(before)]).toEqual([['kept'], true]);
});

it('leaves no part of a file of records that cannot be written whole', () => {
  const { status, stderr } = onFullDisk('cartwright sim --policy random --battles 5 --save cut');
  expect([status, stderr, filesLike('cut')]).toEqual([2, expect.stringContaining('cannot write cut'), []]);
});

it('writes a checkpoint through a link, and touches no file beside it', () => {
  symlinkSync(scratch('target', ''), scratch('job'));
  scratch('job.new', 'mine');
  cartwright(['sim', '--policy', 'random', '--battles', '10', '--checkpoint', scratch('job')]);
  expect([readFileSync(scratch('job.new'), 'utf8'), lstatSync(scratch('job')).isSymbolicLink()]).toEqual([
    'mine',
    true,
  ]);
  expect(readFileSync(scratch('target'), 'utf8')).toContain('cartwright checkpoint');
});

it('writes records into a pipe', () => {
  const { stdout } = shell(
    'mkfifo pipe; cartwright sim --policy random --battles 3 --save pipe >report & wc -l <pipe; wait',
  );
  expect([stdout.trim(), lstatSync(scratch('pipe')).isFIFO()]).toEqual(['3', true]);
});
