import type { Battle } from './battle.ts';

/** Keeps what the players of some battles have been shown. WASM holds that for one battle at a time. */
export class Onlooker {
  private readonly resident: Uint8Array;
  private readonly kept: Uint8Array;

  constructor({ core: { wasm } }: Battle, battles: number) {
    this.resident = new Uint8Array(wasm.memory.buffer, wasm.knowledgeAddress(), wasm.knowledgeSize());
    this.kept = new Uint8Array(battles * this.resident.length);
  }

  /** Call before WASM reads or adds to what is known of battle number `index`. */
  recall(index: number): void {
    const { length } = this.resident;
    this.resident.set(this.kept.subarray(index * length, (index + 1) * length));
  }

  /** Call after WASM has added to it. */
  keep(index: number): void {
    this.kept.set(this.resident, index * this.resident.length);
  }
}
