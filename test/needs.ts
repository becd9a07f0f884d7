import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a program that a suite needs. If it is absent the suite skips and says so, but CI fails. */
export function findProgram(name: string): string | undefined {
  for (const folder of (process.env.PATH ?? '').split(delimiter)) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return join(folder, name);
    } catch {
      continue;
    }
  }
  if (process.env.CARTWRIGHT_NO_SKIPS) throw new Error(`${name} is not installed, and CI skips nothing`);
  process.stderr.write(`skipping the tests that need ${name}: it is not on the PATH\n`);
  return undefined;
}

/** The path of reference material in `../shared`. A clone has no such folder, so there the suite skips and says so. */
export function findShared(path: string): string | undefined {
  const folder = fileURLToPath(new URL('../../shared', import.meta.url));
  if (existsSync(folder)) return join(folder, path);
  process.stderr.write(`skipping the tests that need ../shared/${path}: there is no such folder\n`);
  return undefined;
}
