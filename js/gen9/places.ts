import { checkOneOf } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Gen9Core } from './core.ts';

/** By slot. */
export const PLACES = ['p1a', 'p1b', 'p2a', 'p2b'] as const;

/** A place on the field, as the protocol names it. `p1` is `p1a`. */
export type Place = (typeof PLACES)[number] | 'p1' | 'p2';

const SPELLINGS = [...PLACES, 'p1', 'p2'];

/** Stands for no slot. */
export const NO_SLOT = PLACES.length;

/** The slot of a place that the resident battle has. */
export function slotOf(core: Gen9Core, place: unknown, name: string): number {
  const spelling = checkOneOf(place, name, SPELLINGS);
  const slot = PLACES.findIndex((known) => known.startsWith(spelling));
  if (!core.occupant(slot)) throw new CartwrightError('argument', `${name}: nobody stands at ${spelling}`);
  return slot;
}
