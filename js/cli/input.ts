import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { at, CartwrightError, messageOf, parseJson } from '../core/errors.ts';

const MEGABYTE = 2 ** 20;
const LONGEST_FILE = 16 * MEGABYTE;
const LONGEST_LINE = 16 * MEGABYTE;

/** How messages name a path; `-` is standard input. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

export function isGzipped(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** Refuses a path that the file system would not open or read. */
export function unreadable(path: string, cause: unknown): never {
  throw new CartwrightError('input', `cannot read ${nameOf(path)}: ${messageOf(cause)}`, { cause });
}

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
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

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(path));
}

export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  return at(nameOf(path), () => parseJson(text));
}

export interface Line {
  text: string;
  /** Counts from 1. */
  number: number;
}

/** Streams the lines that are not blank, so memory does not grow with the file. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  const decoder = new TextDecoder();
  let rest = '';
  let number = 0;
  for await (const chunk of readChunks(path)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) {
      number++;
      const text = line.trim();
      if (text) yield { text, number };
    }
    if (rest.length > LONGEST_LINE) {
      throw new CartwrightError('limit', `${nameOf(path)}:${number + 1}: a line is at most ${LONGEST_LINE} characters`);
    }
  }
  const text = (rest + decoder.decode()).trim();
  if (text) yield { text, number: number + 1 };
}
