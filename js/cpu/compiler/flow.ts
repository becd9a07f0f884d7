// Joins specialised instructions into one function body. WebAssembly has no goto: a jump forwards leaves a block, a
// jump backwards restarts a loop, and a jump into the middle of a loop is routed from its head by the value of PC.
import { bytes, type Code, constant, getLocal, setLocal, unsigned, VOID } from './encoding.ts';
import { CYCLES_LEFT, Op, PC } from './operations.ts';
import { type Exit, localOf, type Tree } from './specialise.ts';

/** Compiled code stops short of the slice's end by at most about this many instructions. */
const LONGEST_UNCHECKED_RUN = 24;

export interface Node {
  /** Its place among the others, by which exits name it. In a copy of a subroutine it is a fraction past the call's. */
  address: number;
  pc: number;
  tree: Tree;
  exits: Exit[];
  /** For a call, where it comes back to. */
  returnSite?: number;
}

interface Loop {
  /** The addresses of its first and last instructions. */
  address: number;
  last: number;
  items: (Node | Loop)[];
  /** The addresses inside it that are reached from outside it. */
  doors: number[];
}

const isLoop = (item: Node | Loop): item is Loop => 'items' in item;
const contains = (item: Node | Loop, address: number): boolean =>
  isLoop(item) ? address >= item.address && address <= item.last : address === item.address;
const isRouted = (loop: Loop): boolean => loop.doors.some((door) => door !== loop.address);

/** For each target of a backward jump, the last instruction that jumps to it. `nodes` are in order of address. */
export function findLoops(nodes: readonly Node[]): Map<number, number> {
  const present = new Set(nodes.map(({ address }) => address));
  const loops = new Map<number, number>();
  for (const { address, exits } of nodes) {
    for (const { target = Infinity } of exits) if (target <= address && present.has(target)) loops.set(target, address);
  }
  return loops;
}

/** A loop that starts inside another stretches that one, so that they nest. */
function nest(nodes: readonly Node[], entries: ReadonlySet<number>): Loop {
  const loops = findLoops(nodes);
  const root: Loop = { address: -1, last: Infinity, items: [], doors: [...entries] };
  const all: Loop[] = [];
  let open = [root];
  for (const node of nodes) {
    open = open.filter(({ last }) => last >= node.address);
    const last = loops.get(node.address);
    if (last !== undefined) {
      const loop = { address: node.address, last, items: [], doors: [] };
      for (const outer of open) outer.last = Math.max(outer.last, last);
      open.at(-1)!.items.push(loop);
      open.push(loop);
      all.push(loop);
    }
    open.at(-1)!.items.push(node);
  }
  const jumps = nodes.flatMap(({ address, exits }) => exits.map(({ target = -1 }) => ({ from: address, to: target })));
  for (const loop of all) {
    loop.doors = root.doors.filter((address) => contains(loop, address));
    for (const { from, to } of jumps) if (contains(loop, to) && !contains(loop, from)) loop.doors.push(to);
  }
  return root;
}

/**
 * An instruction may start only while the slice has cycles left. That is tested at checkpoints alone, each with a
 * margin: the most cycles that can pass before the last instruction ahead of the next checkpoint starts.
 */
function planChecks(nodes: readonly Node[], checkpoints: Set<number>): Map<number, number> {
  const margins = new Map<number, number>();
  const runs = new Map<number, number>();
  for (const { address, exits } of nodes.toReversed()) {
    let [margin, run] = [0, 0];
    for (const { target = -1, cycles } of exits) {
      if (cycles === undefined || !margins.has(target) || checkpoints.has(target)) continue;
      margin = Math.max(margin, cycles + margins.get(target)!);
      run = Math.max(run, 1 + runs.get(target)!);
    }
    margins.set(address, margin);
    runs.set(address, run);
    if (run >= LONGEST_UNCHECKED_RUN) checkpoints.add(address);
  }
  return margins;
}

class Writer {
  code: Code = '';
  /** The open blocks, outermost first: the item that each comes before, or the loop that it restarts. */
  readonly #blocks: { before?: Node | Loop; restarts?: Loop }[] = [];
  readonly #checkpoints: Set<number>;
  readonly #margins: Map<number, number>;
  readonly #pcs: Map<number, number>;

  /** Every loop's head must be among `entries`. */
  constructor(nodes: readonly Node[], entries: ReadonlySet<number>) {
    this.#checkpoints = new Set(entries);
    this.#pcs = new Map(nodes.map(({ address, pc }) => [address, pc]));
    this.#margins = planChecks(nodes, this.#checkpoints);
    this.#within(Op.block, {}, () => this.#loop(nest(nodes, entries), true));
  }

  #within(op: number, block: { restarts?: Loop }, write: () => void): void {
    this.code += bytes(op, VOID);
    this.#blocks.push(block);
    write();
    this.#close();
  }

  #close(): void {
    this.#blocks.pop();
    this.code += bytes(Op.end);
  }

  /** Block 0 leaves the region, and block 1 routes any value of PC. */
  #branch(block: number, op: number = Op.br): void {
    this.code += bytes(op) + unsigned(this.#blocks.length - 1 - block);
  }

  #compare(register: number, op: number, value: number): void {
    this.code += getLocal(localOf(register)) + constant(value) + bytes(op);
  }

  #setPc(address: number): void {
    this.code += constant(address) + setLocal(localOf(PC));
  }

  #leave(address: number): void {
    this.#setPc(this.#pcs.get(address) ?? address);
    this.#branch(0);
  }

  #loop(loop: Loop, isRoot = false): void {
    this.#within(Op.loop, { restarts: loop }, () => {
      for (const before of loop.items.toReversed()) {
        this.code += bytes(Op.block, VOID);
        this.#blocks.push({ before });
      }
      if (isRoot || isRouted(loop)) {
        if (!isRoot) this.#routeTo(loop.items[0]);
        this.#route(loop.items.filter((item) => loop.doors.some((door) => contains(item, door))));
      }
      for (const item of loop.items) {
        this.#close();
        if (isLoop(item)) this.#loop(item);
        else this.#instruction(item);
      }
    });
  }

  #routeTo(item: Node | Loop): void {
    const block = this.#blocks.findIndex(({ before }) => before === item);
    if (isLoop(item) && isRouted(item)) return this.#branch(block);
    this.#compare(PC, Op['i32.eq'], item.address);
    this.#branch(block, Op.br_if);
  }

  /** A binary search for the item that holds PC. */
  #route(items: (Node | Loop)[]): void {
    if (items.length > 1) {
      const middle = items.length >> 1;
      this.#compare(PC, Op['i32.lt_u'], items[middle].address);
      this.#within(Op.if, {}, () => this.#route(items.slice(0, middle)));
      return this.#route(items.slice(middle));
    }
    if (items.length) this.#routeTo(items[0]);
    this.#branch(0);
  }

  #checkTime(address: number): void {
    this.#compare(CYCLES_LEFT, Op['i32.le_s'], this.#margins.get(address)!);
    this.#within(Op.if, {}, () => this.#leave(address));
  }

  #instruction({ address, tree }: Node): void {
    if (this.#checkpoints.has(address)) this.#checkTime(address);
    this.#tree(tree, address);
  }

  #tree(tree: Tree, address: number): void {
    this.code += tree.code;
    if (!('yes' in tree)) return tree.givesUp || tree.isTrap ? this.#leave(address) : this.#jump(tree);
    this.#within(Op.if, {}, () => this.#tree(tree.yes, address));
    this.#tree(tree.no, address);
  }

  #jump({ target, cycles }: Exit): void {
    if (target === undefined) return this.#branch(1);
    if (!this.#margins.has(target)) return this.#leave(target);
    if (cycles === undefined && !this.#checkpoints.has(target)) this.#checkTime(target);
    const block = this.#blocks.findLastIndex(({ before, restarts }) =>
      before ? contains(before, target) : restarts?.address === target,
    );
    const { before, restarts = before! } = this.#blocks[block];
    if (isLoop(restarts) && isRouted(restarts)) this.#setPc(target);
    this.#branch(block);
  }
}

/** The body runs from the entry that PC names, and ends with PC at the first instruction that it did not run. */
export function writeFlow(nodes: readonly Node[], entries: ReadonlySet<number>): Code {
  return new Writer(nodes, entries).code;
}
