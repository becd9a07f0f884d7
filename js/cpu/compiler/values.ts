// What the specialiser knows of a number, and the arithmetic on it. V8 keeps no bounds on WebAssembly's integers, so
// this is where a test that an address is in the stack's page, or a mask that changes nothing, has to go.
import { bytes, type Code, constant } from './encoding.ts';
import { FOLDS, Op } from './operations.ts';

/** An unknown quantity plus a known one. Keeping the sum apart lets an instruction's cycles add up to one constant. */
export interface Value {
  /** Pure code that leaves the unknown part on the stack. A constant has none. */
  readonly code?: Code;
  readonly plus: number;
  /** The unknown part is from 0 to this, or anything if this is `Infinity`. */
  readonly most: number;
}

const LARGEST_BOUND = 2 ** 30;

export const known = (plus: number | boolean): Value => ({ code: undefined, plus: +plus | 0, most: 0 });
export const unknown = (code: Code, most = Infinity, plus = 0): Value => ({
  code,
  plus: plus | 0,
  most: most < LARGEST_BOUND ? most : Infinity,
});

/** Its bounds, read as unsigned. */
export const lowest = ({ plus, most }: Value): number => (plus >= 0 && most < Infinity ? plus : 0);
export const highest = ({ plus, most }: Value): number => (plus >= 0 ? plus + most : Infinity);

export function codeOf({ code, plus }: Value): Code {
  if (!code) return constant(plus);
  return plus ? code + constant(plus) + bytes(Op['i32.add']) : code;
}

/** The least run of ones that is no smaller. */
const onesUpTo = (bound: number): number => (bound < LARGEST_BOUND ? 2 ** (32 - Math.clz32(bound)) - 1 : Infinity);

/** Whether the value is the same from this bit up, whatever its unknown part. */
const isSettledFrom = (value: Value, bit: number): boolean =>
  Math.floor(lowest(value) / bit) === Math.floor(highest(value) / bit);

/** An operation with a constant that needs no code of its own, if it is one. */
function simplify(op: number, x: Value, y: number): Value | undefined {
  if (op === Op['i32.sub']) return unknown(x.code!, x.most, x.plus - y);
  if (op === Op['i32.or'] && (y === 0 || highest(x) < (y & -y))) return unknown(x.code!, x.most, x.plus + y);
  if (op === Op['i32.shr_u'] && isSettledFrom(x, 2 ** (y & 31))) return known(lowest(x) >>> y);
  if (op !== Op['i32.and'] || y < 0) return undefined;
  if (y === 0 || isSettledFrom(x, y & -y)) return known(lowest(x) & y);
  const isLowMask = onesUpTo(y) === y;
  return isLowMask && isSettledFrom(x, y + 1) ? unknown(x.code!, x.most, x.plus & y) : undefined;
}

const isComparison = (op: number): boolean => op >= Op['i32.eqz'] && op <= Op['i32.ge_u'];

function boundOf(op: number, x: Value, y: Value): number {
  if (isComparison(op)) return 1;
  if (op === Op['i32.and']) return Math.min(highest(x), highest(y));
  if (op === Op['i32.or'] || op === Op['i32.xor']) return onesUpTo(Math.max(highest(x), highest(y)));
  if (op === Op['i32.mul']) return highest(x) * highest(y);
  if (op === Op['i32.shr_u'])
    return y.code ? highest(x) : Math.floor(Math.min(highest(x), 2 ** 32 - 1) / 2 ** (y.plus & 31));
  return op === Op['i32.shl'] && !y.code ? highest(x) * 2 ** (y.plus & 31) : Infinity;
}

const COMMUTATIVE: number[] = [Op['i32.and'], Op['i32.or']];

export function operate(op: number, x: Value, second?: Value): Value {
  const y = second ?? known(0);
  if (!x.code && !y.code) return known(FOLDS[op](x.plus, y.plus));
  if (!x.code && COMMUTATIVE.includes(op)) return operate(op, y, x);
  if (op === Op['i32.add']) {
    const code = x.code && y.code ? x.code + y.code + bytes(op) : (x.code ?? y.code!);
    return unknown(code, x.most + y.most, x.plus + y.plus);
  }
  const areApart =
    Math.max(highest(x), highest(y)) < LARGEST_BOUND && (highest(x) < lowest(y) || highest(y) < lowest(x));
  if (isComparison(op) && areApart) return known(FOLDS[op](lowest(x), lowest(y)));
  const simpler = second && !y.code ? simplify(op, x, y.plus) : undefined;
  return simpler ?? unknown(codeOf(x) + (second ? codeOf(y) : '') + bytes(op), boundOf(op, x, y));
}
