// The fixtures are what each release's command wrote. Never rewrite them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const stored = [1, 2].map((version) =>
  JSON.parse(readFileSync(`test/stored/fixtures/checkpoints-${version}.json`, 'utf8')),
);
const cases = stored.flatMap(({ files, jobs }) => jobs.map((job) => ({ ...job, files, command: job.args.join(' ') })));

it.each(cases)('resumes $command, and again from what it then writes', ({ files, args, checkpoint, result }) => {
  const paths = args.map((word) => (word in files ? scratch(word, files[word]) : word));
  const file = scratch('checkpoint.json', checkpoint);
  for (let run = 0; run < 2; run++) {
    const { stdout, stderr } = cartwright([...paths, '--json', '--checkpoint', file]);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toMatchObject(result);
  }
});
