import { grouped } from '../js/core/format.ts';
import type { Row } from './harness.ts';

/** Three significant digits, with no exponent. */
export function figure(value: number): string {
  const rounded = Number(value.toPrecision(3));
  return rounded >= 1000 ? grouped(rounded) : String(rounded);
}

/** The time that one unit of work takes at this rate. */
export function timeEach(rate: number): string {
  const nanoseconds = Number((1e9 / rate).toPrecision(3));
  const step = Math.min(3, Math.max(0, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${figure(nanoseconds / 1000 ** step)} ${['ns', 'µs', 'ms', 's'][step]}`;
}

/** The row's target in words, and whether it was missed; '' if it has none. */
export function targetOf(row: Row): string {
  const { target, limit } = row;
  const verdict = (isMissed: boolean): string => (isMissed ? ', **missed**' : '');
  if (limit) return `${limit.count} ${limit.of} of at most ${limit.most}${verdict(limit.count > limit.most)}`;
  return target ? `${figure(target)}${verdict(ratioOf(row) < target)}` : '';
}

export function ratioOf({ rate, peer }: Row): number {
  return peer ? rate / peer.rate : NaN;
}
