// A snapshot is a 16-byte header and then the module's state. The header has "CWCP", the version, the kind of machine,
// two zeros, and little-endian checksums of the ROM and of the state.
import { badInput } from '../core/errors.ts';
import { checkBinary } from './places.ts';
import { type CpuExports, type Kind, KINDS, type Loaded } from './wasm.ts';

const MAGIC = 0x50435743;
const VERSION = 1;
const HEADER = 16;

export function isSnapshot({ buffer, byteOffset, length }: Uint8Array): boolean {
  return length >= HEADER && new DataView(buffer, byteOffset).getUint32(0, true) === MAGIC;
}

/** A machine's state, as the bytes in its module's memory. */
export class State {
  readonly #wasm: CpuExports;
  readonly #kind: Kind;
  readonly #rom: Uint8Array;
  readonly #bytes: Uint8Array;
  readonly #spare: Uint8Array;
  #romChecksum: number | undefined;

  /** `rom` is a view of the module's memory. */
  constructor({ wasm, kind }: Loaded<CpuExports>, rom: Uint8Array) {
    this.#wasm = wasm;
    this.#kind = kind;
    this.#rom = rom;
    this.#bytes = new Uint8Array(wasm.memory.buffer, wasm.stateAddress.value, wasm.stateSize());
    this.#spare = new Uint8Array(wasm.memory.buffer, wasm.spareAddress.value, wasm.stateSize());
  }

  /** Does `work`, and then puts the state back. */
  preserve<Result>(work: () => Result): Result {
    const before = this.#bytes.slice();
    try {
      return work();
    } finally {
      this.#set(before);
    }
  }

  snapshot(): Uint8Array {
    const snapshot = new Uint8Array(HEADER + this.#bytes.length);
    const view = new DataView(snapshot.buffer);
    view.setUint32(0, MAGIC, true);
    snapshot.set([VERSION, KINDS.indexOf(this.#kind)], 4);
    view.setInt32(8, this.#checksumOfRom(), true);
    view.setInt32(12, this.#checksum(this.#bytes), true);
    snapshot.set(this.#bytes, HEADER);
    return snapshot;
  }

  restore(source: unknown): void {
    const snapshot = checkBinary(source, 'the snapshot');
    const view = new DataView(snapshot.buffer, snapshot.byteOffset, snapshot.length);
    const size = HEADER + this.#bytes.length;
    if (!isSnapshot(snapshot)) badInput('this is not a CPU snapshot');
    if (snapshot[4] !== VERSION) badInput(`the snapshot has version ${snapshot[4]}, and this release reads ${VERSION}`);
    const kind = KINDS[snapshot[5]] ?? 'another machine';
    if (kind !== this.#kind) badInput(`the snapshot is of ${kind}, not ${this.#kind}`);
    if (view.getInt32(8, true) !== this.#checksumOfRom()) badInput('the snapshot was taken with a different ROM');
    if (snapshot.length !== size) badInput(`the snapshot has ${snapshot.length} bytes, not ${size}`);
    this.#spare.set(snapshot.subarray(HEADER));
    if (view.getInt32(12, true) !== this.#checksum(this.#spare))
      badInput('the snapshot is damaged: its checksum is wrong');
    this.#set(this.#spare);
  }

  #set(bytes: Uint8Array): void {
    this.#bytes.set(bytes);
    this.#wasm.remap();
  }

  #checksum({ byteOffset, length }: Uint8Array): number {
    return this.#wasm.checksum(byteOffset, length);
  }

  #checksumOfRom(): number {
    return (this.#romChecksum ??= this.#checksum(this.#rom));
  }
}
