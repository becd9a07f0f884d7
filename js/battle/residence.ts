import { Slab } from './slab.ts';

const FEWEST_IN_SLAB = 64;

/**
 * JS owns each battle's bytes, and one battle at a time lives at a fixed address in WASM.
 * While it does, its own bytes are stale, so every read goes through `current`.
 */
export class Residence {
  /** The state inside WASM. The module's memory must never grow, which would empty this view. */
  state: Uint8Array;
  /** The view for each length that a state has had. */
  private readonly views: Uint8Array[];
  private resident: Uint8Array | null = null;
  private readonly slab = new Slab(FEWEST_IN_SLAB);

  constructor(memory: WebAssembly.Memory, address: number, size: number) {
    this.state = new Uint8Array(memory.buffer, address, size);
    this.views = [this.state];
  }

  /** Makes `state` this long. No battle may be resident. */
  resize(size: number): void {
    if (this.state.length === size) return;
    const { buffer, byteOffset } = this.state;
    const known = this.views.find(({ length }) => length === size);
    this.state = known ?? new Uint8Array(buffer, byteOffset, size);
    if (!known) this.views.push(this.state);
  }

  enter(bytes: Uint8Array): void {
    if (this.resident === bytes) return;
    this.vacate();
    this.resize(bytes.length);
    this.state.set(bytes);
    this.resident = bytes;
  }

  /** Writes the resident battle back, after which `state` is free for scratch work. */
  vacate(): void {
    this.resident?.set(this.state);
    this.resident = null;
  }

  current(bytes: Uint8Array): Uint8Array {
    return this.resident === bytes ? this.state : bytes;
  }

  copy(source: Uint8Array): Uint8Array {
    return this.slab.copy(source);
  }
}
