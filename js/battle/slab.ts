const SLAB_BYTES = 64 * 1024;

/** Cuts copies from a shared buffer, which is several times cheaper than a buffer for each. */
export class Slab {
  private readonly fewest: number;
  private buffer = new ArrayBuffer(0);
  private room = 0;
  private used = 0;

  /** A buffer for large copies holds the `fewest`, since each new buffer has a cost of its own. */
  constructor(fewest: number) {
    this.fewest = fewest;
  }

  copy(source: Uint8Array): Uint8Array {
    const size = source.length;
    if (this.used + size > this.room) {
      this.room = Math.max(SLAB_BYTES, this.fewest * size);
      this.buffer = new ArrayBuffer(this.room);
      this.used = 0;
    }
    const bytes = new Uint8Array(this.buffer, this.used, size);
    this.used += (size + 15) & ~15;
    bytes.set(source);
    return bytes;
  }
}
