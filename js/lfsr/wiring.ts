import { checkInteger, checkOneOf, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Engine } from './engine.ts';
import { bitLength, checkFits, hexOf, unsigned } from './numbers.ts';
import { readTap, type Tap } from './taps.ts';

export const FORMS = ['galois', 'fibonacci', 'batari'] as const;
export const SHIFTS = ['right', 'left'] as const;
export const FEEDBACKS = ['xor', 'xnor'] as const;
export const NARROWEST = 2;
export const WIDEST = 64;

export interface Layout {
  /**
   * `galois` (the default) XORs the tap into the state when a 1 is shifted out. `fibonacci` shifts in the parity of
   * the tapped bits. `batari` is batari Basic's 16-bit Galois register, whose low byte shifts the other way.
   */
  form: (typeof FORMS)[number];
  /** Defaults to `right`. */
  shift: (typeof SHIFTS)[number];
  /** Defaults to `xor`, whose stuck state is 0; that of `xnor` is all ones. */
  feedback: (typeof FEEDBACKS)[number];
}

export interface Shape extends Layout {
  width: number;
}

/** Everything about a register but its state. */
export interface Wiring extends Shape {
  tap: bigint;
}

export interface WiringOptions extends Partial<Shape> {
  tap: Tap;
}

export const LAYOUT_KEYS = ['form', 'shift', 'feedback'];

function checkLayout({ form = 'galois', shift = 'right', feedback = 'xor' }: Partial<Layout>): Layout {
  return {
    form: checkOneOf(form, 'form', FORMS),
    shift: checkOneOf(shift, 'shift', SHIFTS),
    feedback: checkOneOf(feedback, 'feedback', FEEDBACKS),
  };
}

export function checkShape(width: unknown, layout: Partial<Layout>): Shape {
  const shape = { width: checkInteger(width, 'width', NARROWEST, WIDEST), ...checkLayout(layout) };
  if (shape.form === 'batari' && width !== 16) refuse('the width of the batari form', '16', width);
  return shape;
}

export function checkWiring(engine: Engine, options: WiringOptions): Wiring {
  const layout = checkLayout(options);
  const { bits, notation } = readTap(options.tap);
  if (!bits) throw new CartwrightError('argument', 'a tap of 0 feeds nothing back');
  const needed = bitLength(bits);
  if (options.width === undefined) {
    if (notation !== 'polynomial' && (layout.form === 'fibonacci') !== (layout.shift === 'left')) {
      const register = `a ${layout.form} register that shifts ${layout.shift}`;
      throw new CartwrightError('argument', `give a width: the tap of ${register} does not show it`);
    }
    checkFits(bits, 'tap', WIDEST);
  }
  const shape = checkShape(options.width ?? Math.max(needed, NARROWEST), layout);
  if (needed > shape.width && notation !== 'mask') {
    const cause =
      notation === 'polynomial'
        ? `the polynomial has degree ${needed}`
        : `the tap has bit ${needed - 1} (bits count from 0; write the numbers of a tap table as a polynomial)`;
    throw new CartwrightError('argument', `${cause}, so it is wider than the ${shape.width}-bit register`);
  }
  checkFits(bits, 'tap', shape.width);
  return { ...shape, tap: notation === 'polynomial' ? unsigned(engine.shaped(shape).lagsOf(bits)) : bits };
}

/** Bit k - 1 is the coefficient of x^k in the feedback polynomial. */
export function lagsOf(engine: Engine, wiring: Wiring): bigint {
  return unsigned(engine.wired(wiring).lagsOf(wiring.tap));
}

/** The wiring that steps backwards, or nothing if a step loses a bit. */
export function invert(engine: Engine, wiring: Wiring): Wiring | undefined {
  if (bitLength(lagsOf(engine, wiring)) < wiring.width) return undefined;
  const tap = unsigned(engine.wired(wiring).inverseTap(wiring.tap));
  return { ...wiring, tap, shift: wiring.shift === 'left' ? 'right' : 'left' };
}

export function whyIrreversible({ form, shift, tap, width }: Wiring): string {
  const lost = shift === 'left' ? width - 1 : 0;
  const cause = form === 'fibonacci' ? `leaves out bit ${lost}` : `never sets bit ${width - 1 - lost}`;
  return `tap ${hexOf(tap, width)} ${cause}, so a step loses a bit and a backward step has no unique answer`;
}
