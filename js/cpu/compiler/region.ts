// A region is the code that can be reached from some hot addresses, compiled to one WebAssembly function.
import { ROM_START } from '../../../assembly/cpu/protocol.ts';
import { anyDiffers, bytes, type Code, constant, encodeModule, getLocal, VOID } from './encoding.ts';
import { findLoops, type Node, writeFlow } from './flow.ts';
import { Op, type Template } from './operations.ts';
import { exitsOf, type Program, type Span, Specialiser } from './specialise.ts';

/** The machine as it is now. */
export interface Source {
  bytes: Uint8Array;
  marksAddress: number;
  /** Addresses that agree above these bits, and have one displacement, are mapped in and out together. */
  windowBits: number;
  locate(address: number): number;
  /** Whether the interpreter has to stop at an address. */
  isMarked(address: number): boolean;
  /** Locations that the program is known to rewrite. */
  volatile: ReadonlySet<number>;
  /** Whether there are read or write hooks. */
  isWatching: boolean;
}

export interface Region {
  /** What to add to one of its addresses to get the location. Its function takes this, and declines any other. */
  displacement: number;
  addresses: ReadonlySet<number>;
  entries: ReadonlySet<number>;
  /** The bytes that became constants, by location. */
  constants: ReadonlyMap<number, number>;
  isRom: boolean;
  isWatching: boolean;
  windowBits: number;
  module: WebAssembly.Module;
}

class Explorer implements Program {
  readonly nodes = new Map<number, Node>();
  readonly entries = new Set<number>();
  readonly constants = new Map<number, number>();
  readonly specialiser: Specialiser;
  readonly displacement: number;
  readonly isRom: boolean;
  readonly isWatching: boolean;
  readonly #source: Source;
  readonly #window: number;
  readonly #anchor: number;
  /** The instructions that write, whose code depends on which bytes are constants in the end. */
  readonly #writers = new Set<number>();
  #span: Span | undefined;
  #current = 0;
  #returnSite: number | undefined;

  constructor(template: Template, source: Source, anchor: number) {
    this.#source = source;
    this.#anchor = anchor;
    this.#window = anchor >> source.windowBits;
    this.displacement = source.locate(anchor) - anchor;
    this.isRom = source.locate(anchor) >= ROM_START;
    this.isWatching = source.isWatching;
    this.specialiser = new Specialiser(template, this);
  }

  locate(address: number): number {
    const location = this.#source.locate(address);
    return address >> this.#source.windowBits === this.#window && location === address + this.displacement
      ? location
      : 0;
  }

  constantAt(location: number): number | undefined {
    if (this.#source.volatile.has(location)) return undefined;
    this.constants.set(location, this.#source.bytes[location]);
    return this.#source.bytes[location];
  }

  holdsCode(address: number | undefined): ReturnType<Program['holdsCode']> {
    if (this.isRom) return false;
    if (this.#span) return address === undefined ? this.#span : this.constants.has(address + this.displacement);
    this.#writers.add(this.#current);
    return false;
  }

  expectReturn(address: number): void {
    this.#returnSite = address;
  }

  /** Breadth first, so that the code nearest the seeds is kept when there is too much. */
  explore(seeds: readonly number[], most: number): void {
    const queue = new Set(seeds);
    for (const address of queue) {
      if (this.nodes.size === most) break;
      this.#returnSite = undefined;
      if (this.#source.isMarked(address) || !this.#add(address)) continue;
      const targets = this.nodes.get(address)!.exits.flatMap(({ target }) => target ?? []);
      if (this.#returnSite !== undefined) targets.push(this.#returnSite);
      for (const target of targets) {
        queue.add(target);
        if (this.#returnSite !== undefined) this.entries.add(target);
      }
    }
    const addresses = [...this.constants.keys()].map((location) => location - this.displacement);
    const first = Math.min(...addresses);
    this.#span = { first, size: Math.max(...addresses) + 1 - first, marks: this.#source.marksAddress };
    for (const address of this.#writers) if (this.nodes.has(address)) this.#add(address);
  }

  #add(address: number): boolean {
    this.#current = address;
    const tree = this.specialiser.instruction(address);
    if (!tree) return false;
    const exits = exitsOf(tree);
    // A conditional branch to itself is a trap that is seldom entered. As a loop, it would split the code around it.
    if (exits.length > 1 && address !== this.#anchor) {
      for (const exit of exits) if (exit.target === address) Object.assign(exit, { target: undefined, isTrap: true });
    }
    this.nodes.set(address, { address, tree, exits });
    return true;
  }
}

/** Takes at most `most` instructions. A lone seed is always an entry. Gives nothing if none could be compiled. */
export function compileRegion(
  template: Template,
  source: Source,
  seeds: readonly number[],
  most: number,
): Region | undefined {
  const explorer = new Explorer(template, source, seeds[0]);
  explorer.explore(seeds, most);
  const { specialiser, displacement, constants, isRom, isWatching } = explorer;
  const nodes = [...explorer.nodes.values()].sort((one, other) => one.address - other.address);
  if (!nodes.length) return undefined;

  const addresses = new Set(explorer.nodes.keys());
  const reached = new Set(nodes.flatMap(({ exits }) => exits.map(({ target }) => target)));
  const wanted = [
    ...explorer.entries,
    ...findLoops(nodes).keys(),
    ...seeds.filter((seed) => seeds.length === 1 || !reached.has(seed)),
  ];
  const entries = new Set(wanted.filter((address) => addresses.has(address)));

  // RAM can change with no warning, from JavaScript too, so code there checks its own bytes each time it is entered.
  const declineIf = (condition: Code): Code => condition + bytes(Op.if, VOID, Op.return, Op.end);
  const body =
    declineIf(getLocal(0) + constant(displacement) + bytes(Op['i32.ne'])) +
    (isRom || !constants.size ? '' : declineIf(anyDiffers(constants))) +
    specialiser.straight(template.enter) +
    writeFlow(nodes, entries) +
    specialiser.straight(template.leave);
  const module = new WebAssembly.Module(encodeModule(body, specialiser.locals, specialiser.imports));
  return {
    displacement,
    addresses,
    entries,
    constants,
    isRom,
    isWatching,
    windowBits: source.windowBits,
    module,
  };
}
