import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { badInput, messageOf } from '../core/errors.ts';
import { isGzipped } from './input.ts';

/** Runs `work`, and turns a failure of the file system into a refusal. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return badInput(`cannot write ${path}: ${messageOf(error)}`);
  }
}

export function holdsSomething(path: string): boolean {
  return existsSync(path) && statSync(path).size > 0;
}

/** Refuses a path before the work is done, and not after it. */
export function checkWritable(path: string): void {
  if (path === '-') badInput('standard output has the report, so give a file name in place of "-"');
  writing(path, () => accessSync(existsSync(path) ? path : `${dirname(path)}/`, constants.W_OK));
}

/** The contents as a file of this name holds them. Gzip members can follow one another in a file. */
export function packedFor(path: string, contents: string | Uint8Array): string | Uint8Array {
  return isGzipped(path) ? process.getBuiltinModule('node:zlib').gzipSync(contents) : contents;
}
