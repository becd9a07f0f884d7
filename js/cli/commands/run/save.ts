// The files that a run leaves: a snapshot and a screenshot.
import { badInput } from '../../../core/errors.ts';
import { isSnapshot } from '../../../cpu/snapshot.ts';
import { readBytes } from '../../input.ts';
import { type Flags, misuse } from './flags.ts';
import type { Machine } from './load.ts';
import { encodePng, isPng } from './picture.ts';

/** Loading the writer takes 6 ms, and most runs write nothing. */
const output = (): Promise<typeof import('../../output-file.ts')> => import('../../output-file.ts');

/** A file may replace another of its kind, but never a ROM or anything else. */
async function checkPath(path: string, kind: string, isOne: (bytes: Uint8Array) => unknown): Promise<void> {
  const { checkWritable, holdsSomething } = await output();
  if (holdsSomething(path) && !(await isOne(await readBytes(path)))) {
    badInput(`${path} exists already and is not a ${kind}; remove it or choose another name`);
  }
  checkWritable(path);
}

export async function checkPaths({ save, screenshot }: Flags): Promise<void> {
  if (save !== undefined && save === screenshot) misuse('--save and --screenshot name the same file');
  if (save !== undefined) await checkPath(save, 'snapshot', isSnapshot);
  if (screenshot !== undefined) await checkPath(screenshot, 'PNG file', isPng);
}

export async function saveFiles({ cpu, picture }: Machine, { save, screenshot }: Flags): Promise<void> {
  if (save !== undefined) (await output()).saveFile(save, cpu.snapshot());
  if (screenshot !== undefined) (await output()).saveFile(screenshot, await encodePng(picture!()));
}
