// What all the machines of one module share: where the interpreter spends its time, and the regions compiled so far.
import { TEMPLATE_SECTION, type Template } from './operations.ts';
import { compileRegion, type Region, type Source } from './region.ts';

/** Samples are counted for stretches of 2^6 bytes. */
const STRETCH_BITS = 6;
const HOT_SAMPLES = 40;
/** Compiling is paid for in samples, so that it takes at most a few times as long as interpreting has. */
const PRICE_PER_INSTRUCTION = 5;
const FIRST_CREDIT = 1600;
const MOST_CREDIT = 4096;
const MOST_DEBT = 800;
/** Past either limit the library starts again, so that a process that runs many programs does not keep them all. */
const MOST_REGIONS = 1024;
const MOST_STRETCHES = 8192;

interface Stretch {
  samples: number;
  locations: Set<number>;
}

const libraries = new WeakMap<WebAssembly.Module, Library>();

export class Library {
  readonly #module: WebAssembly.Module;
  #template: Template | undefined;
  readonly #stretches = new Map<number, Stretch>();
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

  /** Counts a sample. If that makes its stretch worth compiling, returns the sampled locations in and beside it. */
  heat(location: number): number[] | undefined {
    const key = location >> STRETCH_BITS;
    return this.#countSample(key, location) ? [key, key - 1, key + 1].flatMap((near) => this.#take(near)) : undefined;
  }

  /** Counts a sample against one location alone. Returns whether that has become worth an entry. */
  heatEntry(location: number): boolean {
    return this.#countSample(~location, location) && this.#take(~location).length > 0;
  }

  compile(source: Source, seeds: readonly number[], most: number): Region | undefined {
    const region = compileRegion((this.#template ??= this.#readTemplate()), source, seeds, most);
    this.#credit = Math.max(
      this.#credit - PRICE_PER_INSTRUCTION * (region?.addresses.size ?? seeds.length),
      -MOST_DEBT,
    );
    if (!region) return undefined;
    if (++this.#count % MOST_REGIONS === 0) this.#regions.clear();
    for (const address of region.addresses) {
      const location = address + region.displacement;
      this.#regions.set(location, [...this.regionsAt(location).slice(-7), region]);
    }
    return region;
  }

  #countSample(key: number, location: number): boolean {
    if (this.#stretches.size > MOST_STRETCHES) this.#stretches.clear();
    const stretch = this.#stretches.get(key) ?? { samples: 0, locations: new Set() };
    this.#stretches.set(key, stretch);
    stretch.locations.add(location);
    this.#credit = Math.min(this.#credit + 1, MOST_CREDIT);
    return ++stretch.samples >= HOT_SAMPLES && this.#credit >= 0;
  }

  #take(key: number): number[] {
    const locations = [...(this.#stretches.get(key)?.locations ?? [])];
    this.#stretches.delete(key);
    return locations;
  }

  #readTemplate(): Template {
    const [section] = WebAssembly.Module.customSections(this.#module, TEMPLATE_SECTION);
    return JSON.parse(new TextDecoder().decode(section));
  }
}
