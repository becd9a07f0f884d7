// Most Gen 9 battles have no story, no callbacks and no events. A function marked `@specialised` is copied once for such
// singles and once for such doubles, with those facts made constants, so that a copy holds no test for what it cannot meet.
// The original begins by handing its work to the copy whose facts hold. Functions marked `@hot` are inlined into the copies.
import { Function, type IdentifierExpression, type Program } from 'assemblyscript';
import binaryen from 'assemblyscript/binaryen';
import { mapChildren, nodeOf, rewriteBody, type Ref } from './tree.ts';

const BATTLE = 'assembly/gen9/state/battle/battle';
const IS_COPY = 'assembly/gen9/state/copies/isCopy';
const RECORDING = 'assembly/gen9/events/recording';
const getterOf = (field: string): string => `assembly/gen9/state/battle/Battle#get:${field}`;

/** The values of globals and of the battle's fields. No step may change one. */
type Facts = Record<string, number>;

const PLAIN: Facts = { [RECORDING]: 0, [getterOf('story')]: 0, [getterOf('scripted')]: 0 };
const VARIANTS: Record<string, Facts> = {
  singles: { ...PLAIN, [getterOf('doubles')]: 0 },
  doubles: { ...PLAIN, [getterOf('doubles')]: 1 },
};

/** The names of the functions that have each mark. */
export interface Marked {
  hot: string[];
  specialised: string[];
}

export function marksIn(program: Program): Marked {
  const functions = [...program.instancesByName.values()].filter((element) => element instanceof Function);
  const marked = (mark: string): string[] =>
    functions
      .filter(({ prototype }) =>
        prototype.decoratorNodes?.some(({ name }) => (name as IdentifierExpression).text === mark),
      )
      .map(({ internalName }) => internalName);
  return { hot: marked('hot'), specialised: marked('specialised') };
}

const nameIn = (variant: string, name: string): string => `${name}@${variant}`;

/** Patterns that match the copies of the `@specialised` functions. */
export const COPY_NAMES = Object.keys(VARIANTS).map((variant) => nameIn(variant, '*'));

function addCopies(module: binaryen.Module, variant: string, { hot, specialised }: Marked): void {
  const facts: Facts = { ...VARIANTS[variant], [IS_COPY]: 1 };
  let sites = 0;
  const copy = (name: string, as: string): string => {
    const { params, results, vars, body } = binaryen.getFunctionInfo(module.getFunction(name));
    module.addFunction(as, params, results, vars, settle(module.copyExpression(body)));
    return as;
  };
  const settle = (ref: Ref): Ref => {
    const node = nodeOf(mapChildren(ref, settle)) as unknown as { id: number; name: string; target: string };
    const used = node.id === binaryen.CallId ? node.target : node.id === binaryen.GlobalGetId ? node.name : '';
    if (used in facts) return module.i32.const(facts[used]);
    if (specialised.includes(used)) node.target = nameIn(variant, used);
    // Each call gets a copy of its own, since Binaryen inlines a function that has one caller.
    if (hot.includes(used)) node.target = copy(used, nameIn(variant, used) + sites++);
    return ref;
  };
  for (const name of specialised) copy(name, nameIn(variant, name));
}

/** An expression that is 0 if all the facts hold. */
function doubtOf(module: binaryen.Module, facts: Facts): Ref {
  const { i32, global } = module;
  const read = (name: string): Ref =>
    module.getGlobal(name)
      ? global.get(name, binaryen.i32)
      : module.call(name, [global.get(BATTLE, binaryen.i32)], binaryen.i32);
  return Object.entries(facts)
    .map(([name, value]) => i32.xor(read(name), i32.const(value)))
    .reduce((all, one) => i32.or(all, one));
}

function delegate(module: binaryen.Module, name: string): void {
  const func = module.getFunction(name);
  const { params, results } = binaryen.getFunctionInfo(func);
  const handOver = (otherwise: Ref, [variant, facts]: [string, Facts]): Ref => {
    const given = binaryen.expandType(params).map((type, index) => module.local.get(index, type));
    return module.if(doubtOf(module, facts), otherwise, module.call(nameIn(variant, name), given, results));
  };
  rewriteBody(func, (body) => Object.entries(VARIANTS).reduceRight(handOver, body));
}

export function specialise(module: binaryen.Module, marked: Marked): void {
  for (const variant in VARIANTS) addCopies(module, variant, marked);
  for (const name of marked.specialised) delegate(module, name);
}
