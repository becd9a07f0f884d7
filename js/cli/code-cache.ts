// Keeps V8's compiled code for each of the command's chunks in a folder beside them, as Python does in __pycache__.
// Compiling is otherwise a third of a small question's time, and Node has no such cache before version 22.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cachedDataVersionTag, setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export function compileChunk(filename: string): Script {
  const source = readFileSync(filename, 'utf8');
  // A chunk's name changes with its text, and the tag with V8's flags and the processor.
  const name = `${basename(filename, '.cjs')}-${process.version}-${process.arch}-${cachedDataVersionTag()}`;
  const cache = join(dirname(filename), 'cache', name);
  try {
    if (!existsSync(cache)) return compileInto(cache, source, filename);
    const script = new Script(source, { filename, cachedData: readFileSync(cache) });
    if (script.cachedDataRejected) rmSync(cache);
    return script;
  } catch {
    // The package is read-only, or the disk is full.
    return new Script(source, { filename });
  }
}

function compileInto(cache: string, source: string, filename: string): Script {
  mkdirSync(dirname(cache), { recursive: true });
  accessSync(dirname(cache), constants.W_OK);
  // V8 would leave each function until its first call, and so out of the cache.
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  setFlagsFromString('--lazy');
  // Another process may be reading the cache, and must not find half of it.
  const draft = `${cache}.${process.pid}`;
  try {
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  } finally {
    rmSync(draft, { force: true });
  }
  return script;
}
