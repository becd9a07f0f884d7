import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** One record a line, compressed if the file's name ends in `.gz`. */
export function readRecords<Line>(file: string | URL): Line[] {
  const bytes = readFileSync(file);
  const text = String(String(file).endsWith('.gz') ? gunzipSync(bytes) : bytes);
  return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line) as Line] : []));
}
