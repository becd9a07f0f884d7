// The files that a run leaves: a snapshot and a screenshot.
import { badInput } from '../../../core/errors.ts';
import { isSnapshot } from '../../../cpu/snapshot.ts';
import { readBytes } from '../../input.ts';
import { checkWritable, holdsSomething, saveFile } from '../../output-file.ts';
import { type Flags, misuse } from './flags.ts';
import type { Machine } from './load.ts';
import { encodePng, isPng } from './picture.ts';

/** A file may replace another of its kind, but never a ROM or anything else. */
async function checkPath(path: string, kind: string, isOne: (bytes: Uint8Array) => unknown): Promise<void> {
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
  if (save !== undefined) saveFile(save, cpu.snapshot());
  if (screenshot !== undefined) saveFile(screenshot, await encodePng(picture!()));
}
