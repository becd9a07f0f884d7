// The way that the program took through some two thousand instructions, which tells the compiler what is worth compiling.

/** It is seen from one bank. An instruction in another has a number that is no address of this one's. */
export class Trail {
  /** For each address on the trail, those that came straight after it. */
  readonly #next = new Map<number, number[]>();

  constructor(locations: Uint32Array, displacement: number) {
    let next: number[] = [];
    for (const location of locations) {
      const address = location - displacement;
      if (!next.includes(address)) next.push(address);
      next = this.#next.get(address) ?? [];
      this.#next.set(address, next);
    }
  }

  has(address: number): boolean {
    return this.#next.has(address);
  }

  after(address: number): readonly number[] {
    return this.#next.get(address) ?? [];
  }

  /** The addresses that came straight after any which passes a test. */
  reachedFrom(test: (address: number) => boolean): number[] {
    return [...this.#next].flatMap(([address, next]) => (test(address) ? next : []));
  }
}
