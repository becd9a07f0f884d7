// Compiles one machine's hot code, and keeps its entry table true. It knows nothing of any instruction set: each
// instruction's code comes from the core's own template. See docs/internals/architecture.md.
import { ENTRY_SLOTS, Mark, ROM_START, TRAIL_LENGTH } from '../../../assembly/cpu/protocol.ts';
import type { CpuExports, Loaded } from '../wasm.ts';
import { Library } from './library.ts';
import type { Plan, Region, Source } from './region.ts';
import { Trail } from './trail.ts';

/** A region with more changed bytes than this has been replaced, not patched. */
const MOST_PATCHED_BYTES = 8;
/** And one that this machine has not run may be another program's, unless it differs by no more than this. */
const MOST_PATCHED_SHARE = 1 / 16;
/** Small regions compile sooner, but one in RAM checks its bytes on each entry, so there a whole loop should fit. */
const MOST_INSTRUCTIONS = { rom: 160, ram: 640 };
const MOST_FUNCTIONS = 1024;
/** In samples. A trail is slow to make, so it is kept for a while; in the end the program moves on from it. */
const TRAIL_AGE = { least: 8, most: 128 };
const LONGEST_INSTRUCTION = 3;

export class Compiler {
  readonly #wasm: CpuExports;
  readonly #library: Library;
  readonly #marks: Uint8Array;
  readonly #slots: Uint16Array;
  readonly #trail: Uint32Array;
  /** In samples. */
  #trailAge = Infinity;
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
    this.#trail = new Uint32Array(wasm.memory.buffer, wasm.trailAddress.value, TRAIL_LENGTH);
    this.#firstFunction = wasm.table.length;
    this.#source = {
      bytes: new Uint8Array(wasm.memory.buffer),
      marksAddress: marks.byteOffset,
      windowBits,
      locate: wasm.locate,
      isMarked: (address) => (marks[address] & Mark.Stop) !== 0,
      hasEntry: (address) => this.#hasEntry(address),
      volatile: new Set(),
      isWatching: false,
    };
  }

  /** The interpreter was caught at this address. */
  sample(address: number): void {
    this.#trailAge++;
    const location = this.#wasm.locate(address);
    if (!location || this.#source.volatile.has(location)) return;
    if (this.#isCurrent(this.#holders.get(location))) return this.#sampleEntry(this.#wasm.stintStart());
    const displacement = location - address;
    if (this.#reuse(location, displacement, () => true)) return;
    if (this.#library.heat(location)) this.#compileByTrail(address, location, false);
  }

  compile(anchor: number, plan?: Partial<Plan>): void {
    const most = MOST_INSTRUCTIONS[this.#wasm.locate(anchor) >= ROM_START ? 'rom' : 'ram'];
    const region = this.#library.compile(this.#source, { anchor, most, isEntry: true, ...plan });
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
    if (!location || this.#source.isMarked(address) || this.#source.volatile.has(location)) return;
    if (this.#hasEntry(address)) return;
    if (this.#reuse(location, location - address, ({ entries }) => entries.has(address))) return;
    if (this.#library.heatEntry(location)) this.#compileByTrail(address, location, true);
  }

  #hasEntry(address: number): boolean {
    const location = this.#wasm.locate(address);
    const index = this.#marks[address] & Mark.Entry && this.#slots[location % ENTRY_SLOTS];
    const region = index ? [...this.#active].find((active) => this.#functions.get(active) === index) : undefined;
    return region?.displacement === location - address && this.#isCurrent(region);
  }

  /** A trail may end with another bank mapped, so the compiling waits for a later sample that lies on it. */
  #compileByTrail(address: number, location: number, isEntry: boolean): void {
    if (this.#trailAge < TRAIL_AGE.most && this.#trail.includes(location)) {
      this.#learnFromEarlier(location);
      this.compile(address, { trail: new Trail(this.#trail, location - address), isEntry });
    } else if (this.#trailAge >= TRAIL_AGE.least) {
      this.#trailAge = 0;
      this.#wasm.beginTrail();
    }
  }

  /** Takes the largest that fits, since a small one may only be a bridge to it. */
  #reuse(location: number, displacement: number, isUseful: (region: Region) => boolean): boolean {
    const known = this.#library
      .regionsAt(location)
      .toSorted((one, other) => one.addresses.size - other.addresses.size)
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
    if (changed.length <= MOST_PATCHED_BYTES) this.#learnPatches(region, changed);
    this.#retire(region);
    return false;
  }

  /** A region that is all but the same as the code now here shows which bytes that code patches. */
  #learnFromEarlier(location: number): void {
    for (const region of this.#library.regionsAt(location)) {
      const changed = this.#changedBytes(region);
      const most = Math.min(MOST_PATCHED_BYTES, region.constants.size * MOST_PATCHED_SHARE);
      if (!region.isRom && changed.length <= most) this.#learnPatches(region, changed);
    }
  }

  #learnPatches(region: Region, patched: readonly number[]): void {
    for (const location of patched) {
      // Where an opcode changes, so may the length of its instruction.
      const size = region.addresses.has(location - region.displacement) ? LONGEST_INSTRUCTION : 1;
      for (let offset = 0; offset < size; offset++) region.volatile.add(location + offset);
    }
    this.#adoptPatches(region);
  }

  #adoptPatches({ volatile }: Region): void {
    for (const location of volatile) this.#source.volatile.add(location);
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
    this.#adoptPatches(region);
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
