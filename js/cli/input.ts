import { isUtf8 } from 'node:buffer';
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { at, badInput, CartwrightError, messageOf, parseJson } from '../core/errors.ts';

const MEGABYTE = 2 ** 20;
const LONGEST_FILE = 16 * MEGABYTE;
const LONGEST_LINE = 16 * MEGABYTE;

/** How messages name a path; `-` is standard input. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

export function isFolder(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}

/** `backup.txt#Rain` names one team of a file, unless a file is called that. */
export function splitTeamName(source: string): [path: string, name?: string] {
  const mark = source.indexOf('#');
  return mark < 0 || existsSync(source) ? [source] : [source.slice(0, mark), source.slice(mark + 1)];
}

export function isGzipped(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** Refuses a path that the file system would not open or read. */
export function unreadable(path: string, cause: unknown): never {
  throw new CartwrightError('input', `cannot read ${nameOf(path)}: ${messageOf(cause)}`, { cause });
}

/** Setting up a stream takes longer than reading such a file. */
function isSmallFile(path: string): boolean {
  const found = path === '-' || isGzipped(path) ? undefined : statSync(path, { throwIfNoEntry: false });
  return found !== undefined && found.isFile() && found.size <= MEGABYTE;
}

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    if (isSmallFile(path)) return yield readFileSync(path);
    const file: Readable = path === '-' ? process.stdin : createReadStream(path);
    const unzip = isGzipped(path) && process.getBuiltinModule('node:zlib').createGunzip();
    yield* unzip ? pipeline(file, unzip, () => {}) : file;
  } catch (cause) {
    unreadable(path, cause);
  }
}

export async function readBytes(path: string, limit = LONGEST_FILE): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > limit) throw new CartwrightError('limit', `${nameOf(path)} is over the limit of ${limit} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function checkUtf8(bytes: Uint8Array): void {
  if (!isUtf8(bytes)) badInput('this is not UTF-8 text; save the file as UTF-8');
}

export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  at(nameOf(path), () => checkUtf8(bytes));
  return new TextDecoder().decode(bytes);
}

export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  return at(nameOf(path), () => parseJson(text));
}

export interface Line {
  /** Not yet checked, so that one bad line need not end the file. */
  bytes: Buffer;
  /** Counts from 1. */
  number: number;
}

/** Streams a file's lines, so memory does not grow with it. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  let rest: Buffer[] = [];
  let number = 1;
  for await (let chunk of readChunks(path)) {
    for (let end; (end = chunk.indexOf('\n')) >= 0; chunk = chunk.subarray(end + 1)) {
      yield { bytes: Buffer.concat([...rest, chunk.subarray(0, end)]), number: number++ };
      rest = [];
    }
    rest.push(chunk);
    if (rest.reduce((size, part) => size + part.length, 0) > LONGEST_LINE) {
      throw new CartwrightError('limit', `${nameOf(path)}:${number}: a line is at most ${LONGEST_LINE} bytes`);
    }
  }
  yield { bytes: Buffer.concat(rest), number };
}
