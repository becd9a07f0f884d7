// A snapshot is a 16-byte header, the module's state and, for a console, what it needs to paint its picture. The header
// has "CWCP", the version, the kind of machine, its variant, a zero, and little-endian checksums of the ROM and the rest.
import { badInput } from '../core/errors.ts';
import { checkBinary } from './places.ts';
import { type ConsoleExports, type CpuExports, type Kind, KINDS, type Loaded } from './wasm.ts';

const MAGIC = 0x50435743;
const HEADER = 16;
/** The checksum takes multiples of this. */
const BLOCK = 64;
/** In version 1 a console had no picture, and an Atari's state ended with the RIOT's RAM. */
const FIRST_ATARI_SIZE = 384;

export function isSnapshot({ buffer, byteOffset, length }: Uint8Array): boolean {
  return length >= HEADER && new DataView(buffer, byteOffset).getUint32(0, true) === MAGIC;
}

/** A machine's state, as the bytes in its module's memory. */
export class State {
  /** Changes whenever the state is replaced. */
  revision = 0;
  readonly #wasm: CpuExports;
  readonly #console: ConsoleExports | undefined;
  readonly #kind: Kind;
  readonly #variant: number;
  readonly #version: number;
  readonly #rom: Uint8Array;
  readonly #memory: Uint8Array;
  readonly #bytes: Uint8Array;
  readonly #spare: Uint8Array;
  #romChecksum: number | undefined;

  /** `rom` is a view of the module's memory. */
  constructor({ wasm, kind }: Loaded<CpuExports>, rom: Uint8Array, variant = 0) {
    this.#wasm = wasm;
    this.#console = 'paintScreen' in wasm ? (wasm as ConsoleExports) : undefined;
    this.#kind = kind;
    this.#variant = variant;
    this.#version = this.#console ? 2 : 1;
    this.#rom = rom;
    this.#memory = new Uint8Array(wasm.memory.buffer);
    this.#bytes = new Uint8Array(wasm.memory.buffer, wasm.stateAddress.value, wasm.stateSize());
    this.#spare = new Uint8Array(wasm.memory.buffer, wasm.spareAddress.value, wasm.stateSize());
  }

  /** Does `work`, and then puts the state back. */
  preserve<Result>(work: () => Result): Result {
    const before = this.#copy(0);
    try {
      return work();
    } finally {
      this.#set(before);
    }
  }

  /** Does `work` on a state of zeros. If it fails, the state is put back. */
  startAfresh(work: () => void): void {
    const before = this.revision ? this.#copy(0) : undefined;
    this.#set(new Uint8Array());
    try {
      work();
    } catch (error) {
      if (before) this.#set(before);
      throw error;
    }
  }

  snapshot(): Uint8Array {
    const snapshot = this.#copy(HEADER);
    const view = new DataView(snapshot.buffer);
    view.setUint32(0, MAGIC, true);
    snapshot.set([this.#version, KINDS.indexOf(this.#kind), this.#variant], 4);
    view.setInt32(8, this.#checksumOfRom(), true);
    view.setInt32(12, this.#checksum(snapshot.subarray(HEADER)), true);
    return snapshot;
  }

  restore(source: unknown): void {
    const snapshot = checkBinary(source, 'the snapshot');
    const view = new DataView(snapshot.buffer, snapshot.byteOffset, snapshot.length);
    if (!isSnapshot(snapshot)) badInput('this is not a CPU snapshot');
    const [version, kindNumber, variant] = snapshot.subarray(4);
    const kind = KINDS[kindNumber] ?? 'another machine';
    if (kind !== this.#kind) badInput(`the snapshot is of ${kind}, not ${this.#kind}`);
    if (version < 1 || version > this.#version)
      badInput(`the snapshot has version ${version}, and this release reads up to ${this.#version}`);
    if (view.getInt32(8, true) !== this.#checksumOfRom()) badInput('the snapshot was taken with a different ROM');
    if (version > 1 && variant !== this.#variant) badInput('the snapshot was taken with a different bank scheme');
    const body = snapshot.subarray(HEADER);
    if (!this.#hasRightSize(body.length, version))
      badInput(`the snapshot has ${snapshot.length} bytes, so it is truncated or has something added`);
    if (view.getInt32(12, true) !== this.#checksum(body)) badInput('the snapshot is damaged: its checksum is wrong');
    this.#set(body);
    if (version < this.#version) this.#console!.beginPicture();
  }

  #hasRightSize(size: number, version: number): boolean {
    if (version === 1) return size === (this.#kind === 'atari' ? FIRST_ATARI_SIZE : this.#bytes.length);
    const picture = size - this.#bytes.length;
    return picture > 0 && picture % BLOCK === 0 && picture <= this.#console!.pictureCapacity.value;
  }

  /** The state and the picture, after room for a header. */
  #copy(header: number): Uint8Array {
    const pictureSize = this.#console?.settlePicture() ?? 0;
    const pictureStart = this.#console?.pictureAddress.value ?? 0;
    const copy = new Uint8Array(header + this.#bytes.length + Math.ceil(pictureSize / BLOCK) * BLOCK);
    copy.set(this.#bytes, header);
    copy.set(this.#memory.subarray(pictureStart, pictureStart + pictureSize), header + this.#bytes.length);
    return copy;
  }

  #set(body: Uint8Array): void {
    const { length } = this.#bytes;
    this.#bytes.fill(0, body.length).set(body.subarray(0, length));
    this.#wasm.remap();
    if (this.#console) this.#memory.set(body.subarray(length), this.#console.pictureAddress.value);
    this.revision++;
  }

  /** Works through the module's spare room, a piece at a time. */
  #checksum(body: Uint8Array): number {
    let sum = 0;
    for (let start = 0; start < body.length; start += this.#spare.length) {
      const piece = body.subarray(start, start + this.#spare.length);
      this.#spare.set(piece);
      sum = (Math.imul(sum, 31) + this.#wasm.checksum(this.#spare.byteOffset, piece.length)) | 0;
    }
    return sum;
  }

  #checksumOfRom(): number {
    return (this.#romChecksum ??= this.#wasm.checksum(this.#rom.byteOffset, this.#rom.length));
  }
}
