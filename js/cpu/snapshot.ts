// A snapshot is a 16-byte header and then the module's state: "CWCP", the version, the kind of machine, two zeros,
// and little-endian checksums of the ROM and of the state.
import { badInput } from '../core/errors.ts';
import { checkBinary } from './places.ts';
import { type Kind, KINDS } from './wasm.ts';

const MAGIC = 0x50435743;
const VERSION = 1;
const HEADER = 16;

/** FNV-1a over 32-bit words, with a rotation so that high bits reach low ones. */
export function checksum(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 0x811c9dc5;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ view.getInt32(at, true), 0x01000193);
  }
  return hash >>> 0;
}

export function packSnapshot(state: Uint8Array, kind: Kind, romChecksum: number): Uint8Array {
  const snapshot = new Uint8Array(HEADER + state.length);
  const view = new DataView(snapshot.buffer);
  view.setUint32(0, MAGIC, true);
  snapshot.set([VERSION, KINDS.indexOf(kind)], 4);
  view.setUint32(8, romChecksum, true);
  view.setUint32(12, checksum(state), true);
  snapshot.set(state, HEADER);
  return snapshot;
}

/** Returns the state, once it is known to fit this machine. */
export function unpackSnapshot(source: unknown, size: number, kind: Kind, romChecksum: number): Uint8Array {
  const snapshot = checkBinary(source, 'the snapshot');
  const view = new DataView(snapshot.buffer, snapshot.byteOffset, snapshot.length);
  if (snapshot.length < HEADER || view.getUint32(0, true) !== MAGIC) badInput('this is not a CPU snapshot');
  if (snapshot[4] !== VERSION) badInput(`the snapshot has version ${snapshot[4]}, and this release reads ${VERSION}`);
  if (KINDS[snapshot[5]] !== kind)
    badInput(`the snapshot is of ${KINDS[snapshot[5]] ?? 'another machine'}, not ${kind}`);
  if (view.getUint32(8, true) !== romChecksum) badInput('the snapshot was taken with a different ROM');
  const state = snapshot.subarray(HEADER);
  if (state.length !== size) badInput(`the snapshot has ${snapshot.length} bytes, not ${HEADER + size}`);
  if (view.getUint32(12, true) !== checksum(state)) badInput('the snapshot is damaged: its checksum is wrong');
  return state;
}
