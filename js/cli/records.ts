import { checkObject } from '../core/check.ts';
import { badInput, CartwrightError, parseJson } from '../core/errors.ts';
import { checkUtf8, nameOf, readLines } from './input.ts';
import { printError } from './output.ts';

export type Fields = Record<string, unknown>;

export interface Refusal {
  id: unknown;
  error: string;
}

/**
 * Streams a file of records through `use`. A line that is refused is reported on stderr and yields a `Refusal`,
 * and the other lines still count.
 */
export async function* mapRecords<T>(
  path: string,
  use: (record: Fields, line: number) => T | Promise<T>,
): AsyncGenerator<{ value: T } | { refusal: Refusal }> {
  let empty = true;
  for await (const { bytes, number } of readLines(path)) {
    const text = bytes.toString().trim();
    if (!text) continue;
    if (empty && /^[[{]$/.test(text)) badInput(`${nameOf(path)} is JSON spread over lines; it needs one record a line`);
    empty = false;
    let record: Fields | undefined;
    try {
      checkUtf8(bytes);
      record = checkObject(parseJson(text), 'a record');
      yield { value: await use(record, number) };
    } catch (error) {
      if (!(error instanceof CartwrightError)) throw error;
      const message = `${nameOf(path)}:${number}: ${error.message}`;
      printError(message);
      yield { refusal: { id: record?.id ?? null, error: message } };
    }
  }
  if (empty) badInput(`${nameOf(path)} has no records`);
}
