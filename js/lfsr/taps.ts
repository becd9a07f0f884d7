import { checkInteger, checkList, refuse } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { bitsOf, checkWhole, hexOf, parseWhole, type Whole } from './numbers.ts';

/**
 * A mask (`0xD4`, `'$D4'`), the positions of its bits counted from 0 (`[7, 6, 4, 2]`, `'7,6,4,2'`),
 * or the feedback polynomial (`'x^8 + x^7 + x^5 + x^3 + 1'`).
 */
export type Tap = Whole | readonly number[];

export const TAP_STYLES = ['hex', 'assembly', 'bits', 'polynomial'] as const;
export type TapStyle = (typeof TAP_STYLES)[number];

interface ReadTap {
  /** For a polynomial, bit k - 1 is the coefficient of x^k. */
  bits: bigint;
  notation: 'mask' | 'positions' | 'polynomial';
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LONGEST_TAP = 1000;
const NOTATIONS = 'a mask (0xD4, $D4), bit positions (7,6,4,2) or a polynomial (x^8+x^7+x^5+x^3+1)';

function gather(positions: readonly unknown[], name: string, highest: number): bigint {
  let bits = 0n;
  for (const position of positions) {
    const bit = 1n << BigInt(checkInteger(position, name, 0, highest));
    if (bits & bit) throw new CartwrightError('argument', `${name} is ${position} twice`);
    bits |= bit;
  }
  return bits;
}

function readPolynomial(text: string): bigint {
  const plain = text.replace(/\s/g, '').replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPTS.indexOf(digit)));
  const exponents = plain.split('+').map((term) => {
    const match = /^x(?:(?:\^|\*\*)?\{?(\d+)\}?)?$/i.exec(term);
    return match ? Number(match[1] ?? 1) : term === '1' ? 0 : refuse('a term of the tap', '1, x or a power of x', term);
  });
  const bits = gather(exponents, 'an exponent of the tap', 64);
  if (bits & 1n) return bits >> 1n;
  throw new CartwrightError('argument', `the polynomial ${quote(text)} lacks its "+ 1"`);
}

function readPositions(positions: readonly unknown[]): ReadTap {
  return { bits: gather(positions, 'a bit of the tap', 63), notation: 'positions' };
}

export function readTap(tap: unknown): ReadTap {
  if (Array.isArray(tap)) return readPositions(checkList(tap, 'tap', 1, 64));
  if (typeof tap !== 'string' || parseWhole(tap) !== undefined)
    return { bits: checkWhole(tap, 'tap'), notation: 'mask' };
  if (tap.length > LONGEST_TAP) return refuse('tap', NOTATIONS, tap);
  if (/(^|\+)\s*x/i.test(tap)) return { bits: readPolynomial(tap), notation: 'polynomial' };
  const list = /^(?:bits?)?[\s[({]*(\d[\d\s,^]*)[\])}]?$/i.exec(tap.trim());
  return list ? readPositions(list[1].match(/\d+/g)!.map(Number)) : refuse('tap', NOTATIONS, tap);
}

export function writeTap(style: TapStyle, tap: bigint, lags: bigint, width: number): string {
  if (style === 'bits') return `[${bitsOf(tap).join(', ')}]`;
  if (style === 'polynomial') return [...bitsOf(lags).map((bit) => (bit ? `x^${bit + 1}` : 'x')), '1'].join(' + ');
  return hexOf(tap, width, style === 'hex' ? '0x' : '$');
}
