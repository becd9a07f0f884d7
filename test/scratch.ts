import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder that lasts as long as the suite. The function returned gives a path in it, writing any content given. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'cartwright-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = '.', content?: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}
