// Compiles one machine's hot code, and keeps its entry table true. It knows nothing of any instruction set: each
// instruction's code comes from the core's own template. See docs/internals/architecture.md.
import { ENTRY_SLOTS, Mark, ROM_START } from '../../../assembly/cpu/protocol.ts';
import type { CpuExports, Loaded } from '../wasm.ts';
import { Library } from './library.ts';
import type { Region, Source } from './region.ts';

/** A region with more changed bytes than this has been replaced, not patched. */
const MOST_PATCHED_BYTES = 8;
/** Small regions compile sooner, but one in RAM checks its bytes on each entry, so there a whole loop should fit. */
const MOST_INSTRUCTIONS = { rom: 160, ram: 640 };
const MOST_FUNCTIONS = 1024;

export class Compiler {
  readonly #wasm: CpuExports;
  readonly #library: Library;
  readonly #marks: Uint8Array;
  readonly #slots: Uint16Array;
  readonly #source: Source & { volatile: Set<number> };
  /** The index in the function table of each region that this machine has instantiated. */
  readonly #functions = new Map<Region, number>();
  readonly #firstFunction: number;
  readonly #active = new Set<Region>();
  /** The active region that holds the instruction at each location. */
  readonly #holders = new Map<number, Region>();

  constructor({ wasm, module }: Loaded<CpuExports>, marks: Uint8Array, windowBits: number) {
    this.#wasm = wasm;
    this.#library = Library.of(module);
    this.#marks = marks;
    this.#slots = new Uint16Array(wasm.memory.buffer, wasm.entriesAddress.value, ENTRY_SLOTS);
    this.#firstFunction = wasm.table.length;
    this.#source = {
      bytes: new Uint8Array(wasm.memory.buffer),
      marksAddress: marks.byteOffset,
      windowBits,
      locate: wasm.locate,
      isMarked: (address) => (marks[address] & Mark.Stop) !== 0,
      volatile: new Set(),
      isWatching: false,
    };
  }

  /** The interpreter was caught at this address. */
  sample(address: number): void {
    const location = this.#wasm.locate(address);
    if (!location) return;
    if (this.#isCurrent(this.#holders.get(location))) return this.#sampleEntry(this.#wasm.stintStart());
    const displacement = location - address;
    if (this.#reuse(location, displacement, () => true)) return;
    const hot = this.#library.heat(location)?.filter((near) => !this.#holders.has(near));
    if (hot) this.compile([address, ...hot.map((near) => near - displacement)]);
  }

  compile(seeds: readonly number[], most?: number): void {
    most ??= MOST_INSTRUCTIONS[this.#wasm.locate(seeds[0]) >= ROM_START ? 'rom' : 'ram'];
    const region = this.#library.compile(this.#source, seeds, most);
    if (region) this.#activate(region);
  }

  /** Compiled code does not look at marks, so none may run through an address that gets one. */
  avoid(address: number): void {
    if (!(this.#marks[address] & Mark.Compiled)) return;
    for (const region of this.#active) if (region.addresses.has(address)) this.#retire(region);
    this.#marks[address] &= ~Mark.Compiled;
  }

  /** Only code that is compiled for a machine with read or write hooks looks out for them. */
  setWatching(isWatching: boolean): void {
    if (isWatching !== this.#source.isWatching) for (const region of this.#active) this.#retire(region);
    this.#source.isWatching = isWatching;
  }

  /** Code that is compiled and yet interpreted lacks an entry, at the place where the interpreter took over. */
  #sampleEntry(address: number): void {
    const location = this.#wasm.locate(address);
    if (!location || this.#source.isMarked(address)) return;
    const index = this.#slots[location % ENTRY_SLOTS];
    if (index && this.#isCurrent([...this.#active].find((region) => this.#functions.get(region) === index))) return;
    if (this.#reuse(location, location - address, ({ entries }) => entries.has(address))) return;
    if (this.#library.heatEntry(location)) this.compile([address]);
  }

  #reuse(location: number, displacement: number, isUseful: (region: Region) => boolean): boolean {
    const known = this.#library
      .regionsAt(location)
      .findLast((region) => isUseful(region) && this.#fits(region, displacement));
    if (known) this.#activate(known);
    return known !== undefined;
  }

  #changedBytes({ constants }: Region): number[] {
    const changed: number[] = [];
    constants.forEach((byte, location) => this.#source.bytes[location] === byte || changed.push(location));
    return changed;
  }

  /** If a region is out of date, this retires it and learns which bytes the program patches. */
  #isCurrent(region: Region | undefined): boolean {
    if (!region || region.isRom) return region !== undefined;
    const changed = this.#changedBytes(region);
    if (!changed.length) return true;
    if (changed.length <= MOST_PATCHED_BYTES) for (const patched of changed) this.#source.volatile.add(patched);
    this.#retire(region);
    return false;
  }

  #fits(region: Region, displacement: number): boolean {
    const { bytes, volatile, isMarked, isWatching, locate, windowBits } = this.#source;
    if (region.displacement !== displacement || region.isWatching !== isWatching) return false;
    if (region.windowBits !== windowBits) return false;
    for (const [location, byte] of region.constants)
      if (bytes[location] !== byte || volatile.has(location) || locate(location - displacement) !== location)
        return false;
    for (const address of region.addresses) if (isMarked(address)) return false;
    return true;
  }

  #instantiate(region: Region): number {
    if (this.#functions.size === MOST_FUNCTIONS) {
      for (const active of this.#active) this.#retire(active);
      this.#functions.clear();
    }
    const { table } = this.#wasm;
    const index = this.#firstFunction + this.#functions.size;
    if (index === table.length) table.grow(16);
    table.set(index, new WebAssembly.Instance(region.module, { core: this.#wasm as never }).exports.run);
    this.#functions.set(region, index);
    return index;
  }

  #activate(region: Region): void {
    const index = this.#functions.get(region) ?? this.#instantiate(region);
    this.#active.add(region);
    for (const address of region.addresses) {
      this.#marks[address] |= Mark.Compiled;
      this.#holders.set(address + region.displacement, region);
    }
    for (const location of region.constants.keys()) this.#marks[location - region.displacement] |= Mark.Constant;
    for (const address of region.entries) {
      this.#marks[address] |= Mark.Entry;
      this.#slots[(address + region.displacement) % ENTRY_SLOTS] = index;
    }
  }

  #retire(region: Region): void {
    this.#active.delete(region);
    for (const address of region.addresses) {
      const location = address + region.displacement;
      if (this.#holders.get(location) === region) this.#holders.delete(location);
      if (this.#slots[location % ENTRY_SLOTS] !== this.#functions.get(region)) continue;
      this.#slots[location % ENTRY_SLOTS] = 0;
      this.#marks[address] &= ~Mark.Entry;
    }
  }
}
