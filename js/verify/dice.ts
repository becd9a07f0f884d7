import { createHash } from 'node:crypto';

/** Random choices that depend on a key alone, and share nothing with the generators under test. */
export class Dice {
  readonly #key: string;
  #block = Buffer.alloc(0);
  #blocks = 0;
  #used = 0;

  constructor(key: string) {
    this.#key = key;
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    if (this.#used === this.#block.length) {
      this.#block = createHash('sha512').update(`${this.#key}/${this.#blocks++}`).digest();
      this.#used = 0;
    }
    const fraction = this.#block.readUInt32LE(this.#used) / 2 ** 32;
    this.#used += 4;
    return low + Math.floor(fraction * (high - low + 1));
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.between(0, list.length - 1)];
  }

  /** Up to `count` different entries. */
  sample<T>(list: readonly T[], count: number): T[] {
    const rest = [...new Set(list)];
    return Array.from(
      { length: Math.min(count, rest.length) },
      () => rest.splice(this.between(0, rest.length - 1), 1)[0],
    );
  }
}
