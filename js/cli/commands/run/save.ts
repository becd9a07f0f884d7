import { badInput } from '../../../core/errors.ts';
import { isSnapshot } from '../../../cpu/snapshot.ts';
import { readBytes } from '../../input.ts';
import { checkWritable, holdsSomething, saveFile } from '../../output-file.ts';
import type { AnyCpu } from './load.ts';

/** A snapshot may replace another snapshot, but never a ROM or anything else. */
export async function checkSavePath(path: string): Promise<void> {
  if (holdsSomething(path) && !isSnapshot(await readBytes(path))) {
    badInput(`${path} exists already and is not a snapshot; remove it or choose another name`);
  }
  checkWritable(path);
}

export function saveSnapshot(cpu: AnyCpu, path: string): void {
  saveFile(path, cpu.snapshot());
}
