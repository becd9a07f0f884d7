import { checkBoolean } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { download, downloadNow } from '../core/load.ts';
import type { SearchExports } from './types.ts';

/** A file of weights is little-endian `i16`, each this many times the weight. */
export const WEIGHT_SCALE = 4096;

export interface SearchLoadOptions {
  /** Fetches search's weights beside the module, which saves a page a round of requests. */
  loadSearch?: boolean;
}

/** The files, if the options ask for them now. */
export function downloadWeights(files: readonly URL[], { loadSearch }: SearchLoadOptions): Promise<Uint8Array[]> {
  return Promise.all(checkBoolean(loadSearch ?? false, 'loadSearch') ? files.map(({ href }) => download(href)) : []);
}

/** An engine's networks, each loaded when it is first needed. */
export class Networks {
  private readonly wasm: SearchExports;
  private readonly files: readonly URL[];
  private readonly loaded = new Set<number>();

  constructor(wasm: SearchExports, files: readonly URL[]) {
    this.wasm = wasm;
    this.files = files;
  }

  get(network: number): Float32Array {
    const { wasm } = this;
    return new Float32Array(wasm.memory.buffer, wasm.weightsAddress(network), wasm.weightCount());
  }

  set(network: number, weights: Float32Array): void {
    this.get(network).set(weights);
    this.loaded.add(network);
    this.wasm.forgetProfiles();
  }

  async loadAll(): Promise<void> {
    const missing = [...this.files.entries()].filter(([network]) => !this.loaded.has(network));
    await Promise.all(missing.map(async ([network, file]) => this.install(network, await download(file.href))));
  }

  need(network: number): void {
    if (!this.loaded.has(network)) this.install(network, downloadNow(this.files[network].href));
  }

  install(network: number, bytes: Uint8Array): void {
    if (bytes.length !== 2 * this.wasm.weightCount())
      throw new CartwrightError('load', `${this.files[network].href} does not hold weights for this build`);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const weights = new Float32Array(bytes.length / 2);
    for (let index = 0; index < weights.length; index++) weights[index] = view.getInt16(2 * index, true) / WEIGHT_SCALE;
    this.set(network, weights);
  }
}
