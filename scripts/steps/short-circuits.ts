// AssemblyScript compiles `a && b` to a value, 0 or 1, which the enclosing `if` then tests; V8 keeps both the value and
// the second test. This rewrites such conditions into plain jumps, in the module's text.
import binaryen from 'assemblyscript/binaryen';
import { FEATURES } from './features.ts';

/** An atom or a list of the WebAssembly text format. */
type Form = string | Form[];

function parse(text: string): Form {
  const open: Form[][] = [[]];
  for (const [token] of text.matchAll(/;;.*|"(?:[^"\\]|\\.)*"|\$"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open.at(-2)!.push(open.pop()!);
    else if (!token.startsWith(';;')) open.at(-1)!.push(token);
  }
  return open[0][0];
}

const print = (form: Form): string => (typeof form === 'string' ? form : `(${form.map(print).join(' ')})`);

const is = <Head extends string>(form: Form | undefined, head: Head): form is [Head, ...Form[]] =>
  Array.isArray(form) && form[0] === head;
const isLabel = (form: Form | undefined): form is string => typeof form === 'string' && form.startsWith('$');

/** Splits a block or an `if` into its label, its result type and the rest. */
function partsOf(form: Form[]): { label?: string; result: Form[]; body: Form[] } {
  const label = isLabel(form[1]) ? form[1] : undefined;
  const rest = form.slice(label ? 2 : 1);
  const typed = is(rest[0], 'result') ? 1 : 0;
  return { label, result: rest.slice(0, typed), body: rest.slice(typed) };
}

/** Whether anything but a plain `br` leaves by this label. */
function leavesConditionally(form: Form, label: string): boolean {
  return (
    Array.isArray(form) &&
    form.some((part, i) => (part === label ? form[0] !== 'br' || i !== 1 : leavesConditionally(part, label)))
  );
}

function isCompound(condition: Form): boolean {
  if (is(condition, 'i32.eqz')) return isCompound(condition[1]);
  if (!is(condition, 'block') && !is(condition, 'if')) return false;
  const { label, result, body } = partsOf(condition);
  return result.length > 0 && !(label && (condition[0] === 'if' || leavesConditionally(body, label)));
}

let labels = 0;
const newLabel = (): string => `$jump${labels++}`;

/** Instructions that go to one label if the condition holds, and otherwise to the other. */
function jump(condition: Form, yes: string, no: string): Form[] {
  if (is(condition, 'i32.const')) return [['br', condition[1] === '0' ? no : yes]];
  if (is(condition, 'i32.eqz')) return jump(condition[1], no, yes);
  if (is(condition, 'br') || is(condition, 'return') || is(condition, 'unreachable')) return [condition];
  if (!isCompound(condition))
    return [
      ['br_if', yes, condition],
      ['br', no],
    ];

  const { label, body } = partsOf(condition as Form[]);
  const endingInJump = (steps: Form[]): Form[] => [...steps.slice(0, -1), ...jump(steps.at(-1)!, yes, no)];
  if (condition[0] === 'if') {
    const [test, [, ...then], [, ...otherwise]] = body as Form[][];
    const [first, second] = [newLabel(), newLabel()];
    return [
      ['block', second, ['block', first, ...jump(test, first, second)], ...endingInJump(then)],
      ...endingInJump(otherwise),
    ];
  }
  const redirect = (form: Form): Form => {
    if (!Array.isArray(form)) return form;
    const inner = form.map(redirect);
    return is(form, 'br') && form[1] === label ? ['block', ...jump(inner[2], yes, no)] : inner;
  };
  return endingInJump(body.map(redirect));
}

function rewrite(form: Form): Form {
  if (!Array.isArray(form)) return form;
  if (form[0] === 'br_if' && form.length === 3 && isCompound(form[2])) {
    const next = newLabel();
    return ['block', next, ...jump(form[2], form[1] as string, next).map(rewrite)];
  }
  if (form[0] !== 'if') return form.map(rewrite);
  const { label = newLabel(), result, body } = partsOf(form);
  const [condition, then, otherwise = []] = body as Form[][];
  if (!isCompound(condition)) return form.map(rewrite);
  const [yes, no] = [newLabel(), newLabel()];
  const taken = ['block', no, ['block', yes, ...jump(condition, yes, no)], ...then.slice(1), ['br', label]];
  return ['block', label, ...result, rewrite(taken), ...otherwise.slice(1).map(rewrite)];
}

export function jumpOnShortCircuits(binary: Uint8Array): Uint8Array {
  const original = binaryen.readBinary(binary);
  original.setFeatures(FEATURES);
  const module = binaryen.parseText(print(rewrite(parse(original.emitText()))));
  module.setFeatures(FEATURES);
  if (!module.validate()) throw new Error('the module is not valid once its conditions are jumps');
  return module.emitBinary();
}
