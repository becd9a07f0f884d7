// A region is the code that runs around a hot address, compiled to one WebAssembly function.
import { ROM_START } from '../../../assembly/cpu/protocol.ts';
import { anyDiffers, bytes, type Code, constant, encodeModule, getLocal, VOID } from './encoding.ts';
import { findLoops, type Node, writeFlow } from './flow.ts';
import { calleeOf, inlineCalls } from './inlining.ts';
import { Op, type Template } from './operations.ts';
import { exitsOf, isComputed, type Program, sizeOf, type Span, Specialiser } from './specialise.ts';
import type { Trail } from './trail.ts';

/** How much code that is off the trail a region may take, for each instruction that is on it. */
const COLD_SHARE = 0.5;
/** An instruction with many paths takes ten times the usual, and V8 is slow to optimise a long function. */
const MOST_BYTES = 40_000;

/** The machine as it is now. */
export interface Source {
  bytes: Uint8Array;
  marksAddress: number;
  /** Addresses that agree above these bits, and have one displacement, are mapped in and out together. */
  windowBits: number;
  locate(address: number): number;
  /** Whether the interpreter has to stop at an address. */
  isMarked(address: number): boolean;
  /** Whether compiled code can be entered at an address already. */
  hasEntry(address: number): boolean;
  /** Locations that the program is known to rewrite. */
  volatile: ReadonlySet<number>;
  /** Whether there are read or write hooks. */
  isWatching: boolean;
}

/** What to compile. */
export interface Plan {
  /** The address to start from. */
  anchor: number;
  /** The most instructions to take. */
  most: number;
  /** Without one, all that can be reached counts as hot. */
  trail?: Trail;
  /** Whether the anchor has to be an entry, though the code leads to it. */
  isEntry?: boolean;
}

export interface Region {
  /** What to add to one of its addresses to get the location. Its function takes this, and declines any other. */
  displacement: number;
  addresses: ReadonlySet<number>;
  entries: ReadonlySet<number>;
  /** The bytes that became constants, by location. */
  constants: ReadonlyMap<number, number>;
  /** Its locations that the program is known to rewrite. Any among the constants were found out afterwards. */
  volatile: Set<number>;
  isRom: boolean;
  isWatching: boolean;
  windowBits: number;
  module: WebAssembly.Module;
  /** The bytes of its code. */
  size: number;
}

const targetsOf = (node: Node | undefined): number[] =>
  [...(node?.exits ?? []).map(({ target }) => target), node?.returnSite].filter((target) => target !== undefined);

class Explorer implements Program {
  readonly nodes = new Map<number, Node>();
  readonly constants = new Map<number, number>();
  readonly volatile = new Set<number>();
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
  #size = 0;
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
    const location = address + this.displacement;
    return address >> this.#source.windowBits === this.#window && this.#source.locate(address) === location
      ? location
      : 0;
  }

  constantAt(location: number): number | undefined {
    if (this.#source.volatile.has(location)) return void this.volatile.add(location);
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

  /** Breadth first, so that the code nearest the anchor is kept when there is too much. It stops at another region's entries. */
  explore({ anchor, most, trail }: Plan): void {
    const isHot = (address: number): boolean => trail?.has(address) ?? true;
    const [hot, cold] = [new Set([anchor]), new Set<number>()];
    for (const address of hot) {
      if (this.#isFull(most)) break;
      if (!this.locate(address) || (address !== anchor && this.#source.hasEntry(address))) continue;
      const node = this.#add(address);
      for (const next of [...targetsOf(node), ...(trail?.after(address) ?? [])]) (isHot(next) ? hot : cold).add(next);
    }
    // Code that branches off the trail and soon comes back is cheaper to compile than to leave for.
    const limit = Math.min(most, Math.ceil(this.nodes.size * (1 + COLD_SHARE)));
    for (const address of cold) {
      if (this.#isFull(limit)) break;
      const node = this.#source.hasEntry(address) ? undefined : this.#add(address);
      if (node?.returnSite === undefined) for (const next of targetsOf(node)) if (!hot.has(next)) cold.add(next);
    }
    const addresses = [...this.constants.keys()].map((location) => location - this.displacement);
    const first = Math.min(...addresses);
    this.#span = { first, size: Math.max(...addresses) + 1 - first, marks: this.#source.marksAddress };
    for (const address of this.#writers) if (this.nodes.has(address)) this.#add(address);
  }

  #isFull(most: number): boolean {
    return this.nodes.size >= most || this.#size >= MOST_BYTES;
  }

  #add(address: number): Node | undefined {
    this.#current = address;
    this.#returnSite = undefined;
    const tree = !this.#source.isMarked(address) && this.specialiser.instruction(address);
    if (!tree) return undefined;
    this.#size += sizeOf(tree);
    const exits = exitsOf(tree);
    // A conditional branch to itself is a trap that is seldom entered. As a loop, it would split the code around it.
    if (exits.length > 1 && address !== this.#anchor) {
      for (const exit of exits) if (exit.target === address) Object.assign(exit, { target: undefined, isTrap: true });
    }
    this.nodes.set(address, { address, pc: address, tree, exits, returnSite: this.#returnSite });
    return this.nodes.get(address);
  }
}

/** Where calls lead and come back to, and where the trail went after a jump whose target is not known ahead. */
function findEntries(nodes: readonly Node[], trail: Trail | undefined): number[] {
  return nodes.flatMap((node) => {
    if (node.returnSite !== undefined) return [node.returnSite, calleeOf(node) ?? []].flat();
    return node.address === node.pc && node.exits.some(isComputed) ? (trail?.after(node.pc) ?? []) : [];
  });
}

/** Gives nothing if no instruction could be compiled. */
export function compileRegion(template: Template, source: Source, plan: Plan): Region | undefined {
  const explorer = new Explorer(template, source, plan.anchor);
  explorer.explore(plan);
  const { specialiser, displacement, constants, volatile, isRom, isWatching } = explorer;
  if (!explorer.nodes.size) return undefined;

  const { anchor, trail, isEntry } = plan;
  const addresses = new Set(explorer.nodes.keys());
  const doors = trail?.reachedFrom((address) => !addresses.has(address)) ?? [];
  if (isEntry) doors.push(anchor);
  const nodes = inlineCalls(explorer.nodes, new Set(doors)).sort((one, other) => one.address - other.address);
  const present = new Set(nodes.map(({ address }) => address));
  const reached = new Set(nodes.flatMap(targetsOf));
  const wanted = [
    ...doors,
    ...findEntries(nodes, trail),
    ...findLoops(nodes).keys(),
    ...(reached.has(anchor) ? [] : [anchor]),
  ];
  const entries = new Set(wanted.filter((address) => present.has(address)));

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
    volatile,
    isRom,
    isWatching,
    windowBits: source.windowBits,
    module,
    size: body.length,
  };
}
