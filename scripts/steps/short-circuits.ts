// AssemblyScript compiles `a && b` to a value, 0 or 1, which the enclosing `if` then tests; V8 keeps both the value and
// the second test. This rewrites such conditions into plain jumps, which makes Gen 9 playouts about a tenth faster.
import binaryen from 'assemblyscript/binaryen';
import { FEATURES } from './features.ts';

type Ref = binaryen.ExpressionRef;

const CHILDREN = ['condition', 'ifTrue', 'ifFalse', 'body', 'value', 'left', 'right', 'ptr', 'vec', 'target'] as const;
const CHILD_LISTS = ['children', 'operands'] as const;

/** Binaryen's live view of an expression, which its typings leave out. Each kind has only its own fields. */
type Node = Record<(typeof CHILDREN)[number], Ref> &
  Record<(typeof CHILD_LISTS)[number], Ref[]> & { id: number; type: binaryen.Type; name: string | null; op: number };

type Views = Record<string, new (ref: Ref) => Node> & {
  ExpressionIds: Record<string, number>;
  Function: { setBody(func: number, body: Ref): void };
};
const views = binaryen as unknown as Views;
const KINDS = new Map(Object.entries(views.ExpressionIds).map(([kind, id]) => [id, kind]));

function nodeOf(ref: Ref): Node {
  return new (views[KINDS.get(binaryen.getExpressionId(ref))!] ?? views.Expression)(ref);
}

/** Replaces each child in place. A constant's `value` and a direct call's `target` are not expressions. */
function mapChildren(ref: Ref, map: (child: Ref) => Ref): Ref {
  const node = nodeOf(ref);
  if (node.id === binaryen.ConstId) return ref;
  for (const key of CHILDREN) if (typeof node[key] === 'number' && node[key]) node[key] = map(node[key]);
  for (const key of CHILD_LISTS) if (node[key]) node[key] = node[key].map(map);
  return ref;
}

/** Whether anything but a plain `br` leaves by this label. */
function leavesConditionally(ref: Ref, label: string): boolean {
  const node = nodeOf(ref);
  let found =
    node.id === binaryen.SwitchId || (node.id === binaryen.BreakId && node.name === label && !!node.condition);
  mapChildren(ref, (child) => ((found ||= leavesConditionally(child, label)), child));
  return found;
}

const isNegation = ({ id, op }: Node): boolean => id === binaryen.UnaryId && op === binaryen.EqZInt32;

function isCompound(condition: Ref): boolean {
  const node = nodeOf(condition);
  if (isNegation(node)) return isCompound(node.value);
  if (node.type !== binaryen.i32) return false;
  if (node.id === binaryen.BlockId) return !node.name || !leavesConditionally(condition, node.name);
  return node.id === binaryen.IfId;
}

class Rewriter {
  private readonly module: binaryen.Module;
  private labels = 0;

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
    return `jump${this.labels++}`;
  }

  /** Runs the steps, which must end in a jump, only if the condition holds. */
  private guarded(condition: Ref, steps: Ref[]): Ref {
    const [yes, no] = [this.newLabel(), this.newLabel()];
    return this.module.block(no, [this.module.block(yes, this.jump(condition, yes, no)), ...steps]);
  }

  /** Instructions that go to one label if the condition holds, and otherwise to the other. */
  private jump(condition: Ref, yes: string, no: string): Ref[] {
    const { module } = this;
    const node = nodeOf(condition);
    if (node.id === binaryen.ConstId)
      return [module.br((binaryen.getExpressionInfo(condition) as binaryen.ConstInfo).value ? yes : no)];
    if (isNegation(node)) return this.jump(node.value, no, yes);
    if (node.type === binaryen.unreachable) return [condition];
    if (!isCompound(condition)) return [module.br(yes, condition), module.br(no)];
    if (node.id === binaryen.IfId)
      return [this.guarded(node.condition, this.jump(node.ifTrue, yes, no)), ...this.jump(node.ifFalse, yes, no)];

    const redirect = (ref: Ref): Ref => {
      const inner = nodeOf(mapChildren(ref, redirect));
      const leaves = inner.id === binaryen.BreakId && inner.name === node.name;
      return leaves ? module.block(null, this.jump(inner.value, yes, no), binaryen.unreachable) : ref;
    };
    const steps = node.name ? node.children.map(redirect) : node.children;
    return [...steps.slice(0, -1), ...this.jump(steps.at(-1)!, yes, no)];
  }
}

export function jumpOnShortCircuits(binary: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES);
  const rewriter = new Rewriter(module);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { body } = binaryen.getFunctionInfo(func);
    if (body) views.Function.setBody(func, rewriter.rewrite(body));
  }
  if (!module.validate()) throw new Error('the module is not valid once its conditions are jumps');
  return module.emitBinary();
}
