import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { badInput } from '../core/errors.ts';
import { isSystemError, replaceFile, streamFile, unwritable, type Contents } from '../files/atomic.ts';
import { isGzipped } from './input.ts';

const BLOCK_CHARACTERS = 2 ** 19;

export function holdsSomething(path: string): boolean {
  return existsSync(path) && statSync(path).size > 0;
}

/** Refuses a path before the work is done, and not after it. */
export function checkWritable(path: string): void {
  if (path === '-') badInput('standard output has the report, so give a file name in place of "-"');
  try {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    // A file is replaced by way of another beside it.
    if (!existsSync(path) || statSync(path).isFile()) accessSync(`${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    unwritable(path, error);
  }
}

/** Writes a file in one step, gzipped if its name ends in .gz. */
export function saveFile(path: string, contents: Contents): void {
  replaceFile(path, packedFor(path, contents));
}

export type WriteRecord = (record: object) => void;

/**
 * Writes one record a line for as long as `produce` runs, if there is a path. A file that holds something is never
 * replaced. Work that fails part of the way keeps its records.
 */
export async function saveRecords<T>(
  path: string | undefined,
  produce: (write?: WriteRecord) => Promise<T>,
): Promise<T> {
  if (path === undefined) return produce();
  if (holdsSomething(path)) badInput(`${path} exists already; remove it or choose another name`);
  checkWritable(path);
  let work!: Promise<T>;
  await streamFile(path, async (append) => {
    let block: string | undefined;
    work = produce((record) => {
      block = `${block ?? ''}${JSON.stringify(record)}\n`;
      if (block.length < BLOCK_CHARACTERS) return;
      append(packedFor(path, block));
      block = '';
    });
    await work.catch((error: unknown) => {
      if (block === undefined || isSystemError(error)) throw error;
    });
    if (block) append(packedFor(path, block));
  });
  return work;
}

/** The contents as a file of this name holds them. Gzip members can follow one another in a file. */
function packedFor(path: string, contents: Contents): Contents {
  return isGzipped(path) ? process.getBuiltinModule('node:zlib').gzipSync(contents) : contents;
}
