import { BUFFER_SIZE } from '../../assembly/random/constants.ts';

export interface RandomExports {
  memory: WebAssembly.Memory;
  BUFFERS: WebAssembly.Global;
  DIVIDER: WebAssembly.Global;
  LIST_BLOCK: WebAssembly.Global;
  writeStream(list: number, out: number): void;
  countNumbers(first: number, place: number, counts: number): void;
  callRandom(): number;
  makeList(out: number): void;
  findLists(first: number): number;
  encodeList(list: number, block: number): void;
  decodeList(block: number, length: number, list: number): number;
  encodeParty(data: number, block: number, patches: number): number;
  decodeParty(block: number, length: number, data: number): number;
  unpatchParty(patches: number, length: number, data: number): number;
}

/** The module, with views of its memory, which never grows. */
export class Core {
  readonly wasm: RandomExports;
  readonly view: DataView;
  readonly bytes: Uint8Array;
  readonly buffers: readonly number[];

  constructor(wasm: RandomExports) {
    this.wasm = wasm;
    this.view = new DataView(wasm.memory.buffer);
    this.bytes = new Uint8Array(wasm.memory.buffer);
    this.buffers = [0, 1, 2].map((index) => wasm.BUFFERS.value + index * BUFFER_SIZE);
  }

  read(address: number, length: number): Uint8Array {
    return this.bytes.slice(address, address + length);
  }
}
