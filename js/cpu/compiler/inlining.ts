// Gives each call of a plain subroutine its own copy. A call backwards would be a loop, and a return a search for its
// target; in a copy both run straight on.
import { bytes, constant, getLocal } from './encoding.ts';
import type { Node } from './flow.ts';
import { Op, PC } from './operations.ts';
import { type Exit, exitsOf, isComputed, localOf, sizeOf, type Tree } from './specialise.ts';

/** A copy's instructions take their places between the call and the instruction after it, so they must lie this close. */
const LONGEST_SPAN = 1023;
/** In bytes of code, for the copies of subroutines that have several calls. A single call's copy replaces the original. */
const MOST_REPEATED = 10_000;

export const calleeOf = ({ exits, returnSite }: Node): number | undefined =>
  returnSite === undefined ? undefined : exits.find(({ target = returnSite }) => target !== returnSite)?.target;

/** A subroutine's instructions, if it has no loop and calls no other. */
function bodyOf(entry: number, nodes: ReadonlyMap<number, Node>): Node[] | undefined {
  const body = new Set([nodes.get(entry)]);
  for (const node of body) {
    if (!node || node.returnSite !== undefined || node.pc - entry >= LONGEST_SPAN) return undefined;
    for (const { target = -1 } of node.exits) {
      if (!nodes.has(target)) continue;
      if (target <= node.pc) return undefined;
      body.add(nodes.get(target));
    }
  }
  return [...body] as Node[];
}

function mapExits(tree: Tree, map: (exit: Exit & Tree) => Tree): Tree {
  return 'yes' in tree ? { ...tree, yes: mapExits(tree.yes, map), no: mapExits(tree.no, map) } : map(tree);
}

/** The call, and then its own copy of the body. A return to anywhere but the call's own site is routed as usual. */
function copyFor(call: Node, body: readonly Node[]): Node[] {
  const placeOf = (pc: number): number => call.address + (pc - body[0].pc + 1) / (LONGEST_SPAN + 1);
  const inBody = new Set(body.map(({ pc }) => pc));
  const isBack = getLocal(localOf(PC)) + constant(call.returnSite!) + bytes(Op['i32.eq']);
  const redirect = (exit: Exit & Tree): Tree => {
    if (!isComputed(exit)) return inBody.has(exit.target!) ? { ...exit, target: placeOf(exit.target!) } : exit;
    const yes = { ...exit, code: '', target: call.returnSite };
    return { code: exit.code + isBack, yes, no: { ...exit, code: '' } };
  };
  const copy = ({ pc, tree: original }: Node, address: number): Node => {
    const tree = mapExits(original, redirect);
    return { address, pc, tree, exits: exitsOf(tree) };
  };
  return [copy(call, call.address), ...body.map((node) => copy(node, placeOf(node.pc)))];
}

/** Returns the nodes with the copies, and without any subroutine that neither they nor `entries` lead to any more. */
export function inlineCalls(nodes: ReadonlyMap<number, Node>, entries: ReadonlySet<number>): Node[] {
  const callees = [...nodes.values()].map(calleeOf);
  const result = new Map(nodes);
  const copied = new Set<number>();
  let room = MOST_REPEATED;
  for (const call of nodes.values()) {
    const callee = calleeOf(call);
    const body = callee !== undefined && nodes.has(call.returnSite!) && bodyOf(callee, nodes);
    if (!body || body.some(({ pc }) => pc === call.returnSite)) continue;
    const calls = callees.filter((other) => other === callee).length;
    const added = copied.has(callee) ? 0 : (calls - 1) * body.reduce((size, { tree }) => size + sizeOf(tree), 0);
    if (added > room) continue;
    room -= added;
    for (const node of copyFor(call, body)) result.set(node.address, node);
    for (const { pc } of body) copied.add(pc);
  }
  const kept = new Set([...result.values()].filter(({ address }) => !copied.has(address) || entries.has(address)));
  for (const { exits, returnSite } of kept) {
    for (const target of [returnSite, ...exits.map((exit) => exit.target)])
      if (copied.has(target!)) kept.add(result.get(target!)!);
  }
  return [...kept];
}
