// AssemblyScript compiles `a && b` to a value, 0 or 1, which the enclosing `if` then tests; V8 keeps both the value and
// the second test. This rewrites such conditions into plain jumps, which takes a seventh off the time of Gen 9 playouts.
import binaryen from 'assemblyscript/binaryen';
import { functionsOf, mapChildren, nodeOf, rewriteBody, type Node, type Ref } from './tree.ts';

/** Whether anything but a plain `br` leaves by this label. */
function leavesConditionally(ref: Ref, label: string): boolean {
  const node = nodeOf(ref);
  let found =
    node.id === binaryen.SwitchId
      ? !!node.value
      : node.id === binaryen.BreakId && node.name === label && !!node.condition;
  mapChildren(ref, (child) => ((found ||= leavesConditionally(child, label)), child));
  return found;
}

const isZero = (ref: Ref): boolean =>
  binaryen.getExpressionId(ref) === binaryen.ConstId && !(binaryen.getExpressionInfo(ref) as binaryen.ConstInfo).value;

/** For `!x`, `x == 0` and `x != 0`: what is tested, and whether the answer is turned round. */
function testOf(node: Node): { tested: Ref; negated: boolean } | undefined {
  if (node.id === binaryen.UnaryId && node.op === binaryen.EqZInt32) return { tested: node.value, negated: true };
  const compares = node.id === binaryen.BinaryId && (node.op === binaryen.EqInt32 || node.op === binaryen.NeInt32);
  return compares && isZero(node.right) ? { tested: node.left, negated: node.op === binaryen.EqInt32 } : undefined;
}

const isConstant = (ref: Ref): boolean => binaryen.getExpressionId(ref) === binaryen.ConstId;

const READS = [binaryen.ConstId, binaryen.LocalGetId, binaryen.GlobalGetId, binaryen.LoadId];
const SUMS = [binaryen.UnaryId, binaryen.BinaryId, binaryen.SelectId];

function onlyReads(ref: Ref): boolean {
  let reads = [...READS, ...SUMS].includes(binaryen.getExpressionId(ref));
  mapChildren(ref, (child) => ((reads &&= onlyReads(child)), child));
  return reads;
}

/** Binaryen makes these of `a && b` and `a || b` where `b` is cheap. */
function isShortCircuitSelect({ id, condition, ifTrue, ifFalse }: Node): boolean {
  return (
    id === binaryen.SelectId && [ifTrue, ifFalse].some(isConstant) && [condition, ifTrue, ifFalse].every(onlyReads)
  );
}

/** `a || b` is compiled as `(x = a) ? x : b`. */
function repeatsCondition(choice: Node): boolean {
  const [condition, ifTrue] = [nodeOf(choice.condition), nodeOf(choice.ifTrue)];
  return condition.id === binaryen.LocalSetId && ifTrue.id === binaryen.LocalGetId && condition.index === ifTrue.index;
}

function isCompound(condition: Ref): boolean {
  const node = nodeOf(condition);
  const test = testOf(node);
  if (test) return isCompound(test.tested);
  if (node.type !== binaryen.i32) return false;
  if (node.id === binaryen.LocalSetId) return isCompound(node.value) && !testOf(nodeOf(node.value));
  if (node.id === binaryen.BlockId) return !node.name || !leavesConditionally(condition, node.name);
  return node.id === binaryen.IfId || isShortCircuitSelect(node);
}

let labels = 0;

class Rewriter {
  private readonly module: binaryen.Module;

  constructor(module: binaryen.Module) {
    this.module = module;
  }

  rewrite(ref: Ref): Ref {
    const { module } = this;
    const node = nodeOf(ref);
    const branches = node.id === binaryen.IfId || (node.id === binaryen.BreakId && node.condition && !node.value);
    if (!branches || !isCompound(node.condition)) return mapChildren(ref, (child) => this.rewrite(child));
    const end = this.newLabel();
    if (node.id === binaryen.BreakId)
      return this.rewrite(module.block(end, this.jump(node.condition, node.name!, end)));
    const leaving =
      node.type === binaryen.none || node.type === binaryen.unreachable
        ? [node.ifTrue, module.br(end)]
        : [module.br(end, 0, node.ifTrue)];
    const type = node.type === binaryen.unreachable ? binaryen.none : node.type;
    const whole = module.block(end, [this.guarded(node.condition, leaving), node.ifFalse || module.nop()], type);
    return this.rewrite(node.type === type ? whole : module.block(null, [whole, module.unreachable()], node.type));
  }

  private newLabel(): string {
    return `jump${labels++}`;
  }

  /** Runs the steps, which must end in a jump, only if the condition holds. */
  private guarded(condition: Ref, steps: Ref[]): Ref {
    const [yes, no] = [this.newLabel(), this.newLabel()];
    return this.module.block(no, [this.module.block(yes, this.jump(condition, yes, no)), ...steps]);
  }

  /** Instructions that go to one label if the condition holds, and otherwise to the other. */
  private jump(condition: Ref, yes: string, no: string, keepers: number[] = []): Ref[] {
    const { module } = this;
    const node = nodeOf(condition);
    if (node.type === binaryen.unreachable) return [condition];
    const kept = keepers.reduce((value, local) => module.local.tee(local, value, binaryen.i32), condition);
    if (isConstant(condition)) return [module.drop(kept), module.br(isZero(condition) ? no : yes)];
    const test = testOf(node);
    if (!isCompound(condition) || (test && keepers.length)) return [module.br(yes, kept), module.br(no)];
    if (test) return test.negated ? this.jump(test.tested, no, yes) : this.jump(test.tested, yes, no);
    const onward = (value: Ref): Ref[] => this.jump(value, yes, no, keepers);
    if (node.id === binaryen.LocalSetId) return this.jump(node.value, yes, no, [...keepers, node.index]);
    if (node.id !== binaryen.BlockId) {
      const isKnownTrue = !keepers.length && repeatsCondition(node);
      return [
        this.guarded(node.condition, isKnownTrue ? [module.br(yes)] : onward(node.ifTrue)),
        ...onward(node.ifFalse),
      ];
    }

    const redirect = (ref: Ref): Ref => {
      const inner = nodeOf(mapChildren(ref, redirect));
      const leaves = inner.id === binaryen.BreakId && inner.name === node.name;
      return leaves ? module.block(null, onward(inner.value), binaryen.unreachable) : ref;
    };
    const steps = node.name ? node.children.map(redirect) : node.children;
    return [...steps.slice(0, -1), ...onward(steps.at(-1)!)];
  }
}

export function jumpOnShortCircuits(module: binaryen.Module): void {
  const rewriter = new Rewriter(module);
  for (const func of functionsOf(module)) rewriteBody(func, (body) => rewriter.rewrite(body));
}
