// V8 checks the stack, and puts its registers in order, each time that it comes to the head of a loop. AssemblyScript
// tests a loop's condition after that, so this moves the test out: a loop of no rounds then costs one jump, and one that
// can have only one round stops being a loop.
import binaryen from 'assemblyscript/binaryen';
import { functionsOf, mapChildren, nodeOf, rewriteBody, type Ref } from './tree.ts';

/** A larger condition is not worth having twice. */
const MOST_NODES = 12;

/** A block with a label cannot be repeated, so it counts as too large. */
function sizeOf(ref: Ref): number {
  const { id, name } = nodeOf(ref);
  let size = id === binaryen.BlockId && name ? Infinity : 1;
  mapChildren(ref, (child) => ((size += sizeOf(child)), child));
  return size;
}

/** Turns `loop { if (c) { …; continue } }` into `if (c) loop { …; if (c) continue }`. */
function rotate(module: binaryen.Module, ref: Ref): Ref {
  const loop = nodeOf(mapChildren(ref, (child) => rotate(module, child)));
  if (loop.id !== binaryen.LoopId) return ref;
  const test = nodeOf(loop.body);
  if (test.id !== binaryen.IfId || test.ifFalse || sizeOf(test.condition) > MOST_NODES) return ref;
  const retest = (inner: Ref): Ref => {
    const jump = nodeOf(mapChildren(inner, retest));
    return jump.id === binaryen.BreakId && jump.name === loop.name ? again(jump.condition) : inner;
  };
  const end = `${loop.name}|end`;
  const again = (condition: Ref): Ref => {
    const steps = module.block(null, [module.br(loop.name!, module.copyExpression(test.condition)), module.br(end)]);
    return condition ? module.if(condition, steps) : steps;
  };
  return module.block(end, [module.if(test.condition, module.loop(loop.name, retest(test.ifTrue)))]);
}

export function rotateLoops(module: binaryen.Module): void {
  for (const func of functionsOf(module)) rewriteBody(func, (body) => rotate(module, body));
}
