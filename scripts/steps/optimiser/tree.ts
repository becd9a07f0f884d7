// Binaryen's live view of an expression, which its typings leave out.
import binaryen from 'assemblyscript/binaryen';

export type Ref = binaryen.ExpressionRef;

const CHILDREN = ['condition', 'ifTrue', 'ifFalse', 'body', 'value', 'left', 'right', 'ptr', 'vec', 'target'] as const;
const CHILD_LISTS = ['children', 'operands'] as const;

/** Each kind has only its own fields. */
export type Node = Record<(typeof CHILDREN)[number], Ref> &
  Record<(typeof CHILD_LISTS)[number], Ref[]> & {
    id: number;
    type: binaryen.Type;
    name: string | null;
    op: number;
    index: number;
  };

type Views = Record<string, new (ref: Ref) => Node> & {
  ExpressionIds: Record<string, number>;
  Function: { setBody(func: number, body: Ref): void };
};
const views = binaryen as unknown as Views;
const KINDS = new Map(Object.entries(views.ExpressionIds).map(([kind, id]) => [id, kind]));

export function nodeOf(ref: Ref): Node {
  return new (views[KINDS.get(binaryen.getExpressionId(ref))!] ?? views.Expression)(ref);
}

/** Replaces each child in place. A constant's `value` and a direct call's `target` are not expressions. */
export function mapChildren(ref: Ref, map: (child: Ref) => Ref): Ref {
  const node = nodeOf(ref);
  if (node.id === binaryen.ConstId) return ref;
  for (const key of CHILDREN) if (typeof node[key] === 'number' && node[key]) node[key] = map(node[key]);
  for (const key of CHILD_LISTS) if (node[key]) node[key] = node[key].map(map);
  return ref;
}

export function rewriteBody(func: binaryen.FunctionRef, rewrite: (body: Ref) => Ref): void {
  const { body } = binaryen.getFunctionInfo(func);
  if (body) views.Function.setBody(func, rewrite(body));
}

export function functionsOf(module: binaryen.Module): binaryen.FunctionRef[] {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
}
