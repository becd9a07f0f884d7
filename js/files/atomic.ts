// Every file that Cartwright writes comes through here, so a failure leaves the old file or the new one, never a part.
import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { badInput, messageOf } from '../core/errors.ts';

// Node ignores this signal, so that a write past the limit on file size just fails. The library would let it kill us.
process.on('SIGXFSZ', () => {});

export type Contents = string | Uint8Array;

export function unwritable(path: string, cause: unknown): never {
  return badInput(`cannot write ${path}: ${messageOf(cause)}`);
}

export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

/** A pipe or a device has nothing to lose, and must not be replaced by a file. */
function isStream(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && !found.isFile();
}

export function replaceFile(path: string, contents: Contents): void {
  // The temporary file is filled here, as the library's own write would not notice a disk that fills up part of the way.
  const fill = (target: string): void => writeFileSync(target, contents);
  try {
    if (isStream(path)) fill(path);
    else writeFileAtomic.sync(path, '', { tmpfileCreated: fill });
  } catch (error) {
    unwritable(path, error);
  }
}

/** For contents too long to hold: the file appears once `produce` has appended all of them. */
export async function streamFile(
  path: string,
  produce: (append: (contents: Contents) => void) => Promise<void>,
): Promise<void> {
  const fill = async (target: string): Promise<void> => {
    const descriptor = openSync(target, 'w');
    await produce((contents) => writeFileSync(descriptor, contents)).finally(() => closeSync(descriptor));
  };
  try {
    await (isStream(path) ? fill(path) : writeFileAtomic(path, '', { tmpfileCreated: fill }));
  } catch (error) {
    if (isSystemError(error)) unwritable(path, error);
    throw error;
  }
}
