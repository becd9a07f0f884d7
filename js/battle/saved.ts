// A saved battle: "CWRT", the generation, the format's version, two spare bytes, a checksum of all that follows it,
// then JSON. In format 1, the state's raw bytes came before the JSON.
import { refuse } from '../core/check.ts';
import { badInput } from '../core/errors.ts';

const MAGIC = 0x43575254;
const CHECKSUM_AT = 8;
const HEADER_SIZE = 12;

export interface SaveFormat {
  gen: number;
  version: number;
  /** Of the raw state in format 1. */
  stateSize: number;
}

export function encodeSaved({ gen, version }: SaveFormat, contents: object): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(contents));
  const saved = new Uint8Array(HEADER_SIZE + json.length);
  const header = new DataView(saved.buffer);
  header.setUint32(0, MAGIC);
  saved.set([gen, version], 4);
  saved.set(json, HEADER_SIZE);
  header.setUint32(CHECKSUM_AT, checksum(saved));
  return saved;
}

export function decodeSaved(
  format: SaveFormat,
  saved: Uint8Array,
): { version: number; state: Uint8Array; details: unknown } {
  if (!(saved instanceof Uint8Array)) refuse('a saved battle', 'a Uint8Array', saved);
  const header = new DataView(saved.buffer, saved.byteOffset, saved.length);
  if (saved.length < HEADER_SIZE || header.getUint32(0) !== MAGIC) badInput('these bytes are not a saved battle');
  const [gen, version] = saved.subarray(4);
  if (gen !== format.gen) badInput(`this is a saved Gen ${gen} battle, not Gen ${format.gen}`);
  if (version > format.version) badInput(`this battle was saved in format ${version}, which needs a newer Cartwright`);
  const end = HEADER_SIZE + (version === 1 ? format.stateSize : 0);
  if (!version || saved.length < end || header.getUint32(CHECKSUM_AT) !== checksum(saved))
    badInput('this saved battle is damaged');
  return {
    version,
    state: saved.subarray(HEADER_SIZE, end),
    details: JSON.parse(new TextDecoder().decode(saved.subarray(end))),
  };
}

/** 32-bit FNV-1a. */
function checksum(saved: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = HEADER_SIZE; i < saved.length; i++) hash = Math.imul(hash ^ saved[i], 0x01000193);
  return hash >>> 0;
}
