// Starts the command's bundle, with a loader of its own for the chunks so that their compiled code can be kept.
import { join } from 'node:path';
import { compileChunk } from './code-cache.ts';

const chunks = new Map<string, { exports: object }>();

/** The build makes each chunk one function expression. */
function load(specifier: string): object {
  if (!specifier.startsWith('./')) return require(specifier);
  let chunk = chunks.get(specifier);
  if (!chunk) {
    chunks.set(specifier, (chunk = { exports: {} }));
    const file = join(__dirname, specifier);
    compileChunk(file).runInThisContext()(chunk.exports, load, chunk, file);
  }
  return chunk.exports;
}

/** Set by the build. */
declare const MAIN_CHUNK: string;

load(MAIN_CHUNK);
