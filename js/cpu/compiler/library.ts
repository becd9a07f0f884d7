// What all the machines of one module share: where the interpreter spends its time, and the regions compiled so far.
import { TEMPLATE_SECTION, type Template } from './operations.ts';
import { compileRegion, type Plan, type Region, type Source } from './region.ts';

/** Samples are counted for stretches of 2^6 bytes. */
const STRETCH_BITS = 6;
const HOT_SAMPLES = 40;
/** Compiling is paid for in samples, so that it takes at most a few times as long as interpreting has. */
const BYTES_PER_SAMPLE = 14;
const FIRST_CREDIT = 1600;
const MOST_CREDIT = 4096;
const MOST_DEBT = 800;
/** Past either limit the library starts again, so that a process that runs many programs does not keep them all. */
const MOST_REGIONS = 1024;
const MOST_STRETCHES = 8192;

const libraries = new WeakMap<WebAssembly.Module, Library>();

export class Library {
  readonly #module: WebAssembly.Module;
  #template: Template | undefined;
  /** The samples in each stretch and, under negative keys, at each location that lacks an entry. */
  readonly #samples = new Map<number, number>();
  /** The regions that hold an instruction at each location, oldest first. */
  readonly #regions = new Map<number, Region[]>();
  #count = 0;
  #credit = FIRST_CREDIT;

  static of(module: WebAssembly.Module): Library {
    if (!libraries.has(module)) libraries.set(module, new Library(module));
    return libraries.get(module)!;
  }

  private constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  regionsAt(location: number): readonly Region[] {
    return this.#regions.get(location) ?? [];
  }

  /** Counts a sample. Returns whether its stretch is worth compiling. */
  heat(location: number): boolean {
    return this.#countSample(location >> STRETCH_BITS);
  }

  /** Counts a sample against one location alone. Returns whether that is worth an entry. */
  heatEntry(location: number): boolean {
    return this.#countSample(~location);
  }

  compile(source: Source, plan: Plan): Region | undefined {
    const region = compileRegion((this.#template ??= this.#readTemplate()), source, plan);
    this.#credit = Math.max(this.#credit - (region?.size ?? 0) / BYTES_PER_SAMPLE, -MOST_DEBT);
    this.#cool(source.locate(plan.anchor));
    if (!region) return undefined;
    if (++this.#count % MOST_REGIONS === 0) this.#regions.clear();
    for (const address of region.addresses) {
      const location = address + region.displacement;
      this.#cool(location);
      this.#regions.set(location, [...this.regionsAt(location).slice(-15), region]);
    }
    return region;
  }

  #countSample(key: number): boolean {
    if (this.#samples.size > MOST_STRETCHES) this.#samples.clear();
    const samples = (this.#samples.get(key) ?? 0) + 1;
    this.#samples.set(key, samples);
    this.#credit = Math.min(this.#credit + 1, MOST_CREDIT);
    return samples >= HOT_SAMPLES && this.#credit >= 0;
  }

  #cool(location: number): void {
    this.#samples.delete(location >> STRETCH_BITS);
    this.#samples.delete(~location);
  }

  #readTemplate(): Template {
    const [section] = WebAssembly.Module.customSections(this.#module, TEMPLATE_SECTION);
    return JSON.parse(new TextDecoder().decode(section));
  }
}
