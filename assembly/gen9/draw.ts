import { GOLDEN_GAMMA, below, mix64 } from '../random/generator';
import { Cause } from './causes';
import { Purpose } from './event-kinds';
import { recording } from './events';
import { battle } from './state/battle';
import { Mon } from './state/mon';
import { Roll } from './terms';

/**
 * Stands in for the seeded generator and returns an outcome below `n`. `key` is the index into a record's list of four.
 * If `cut` is not 0, all that matters is whether the outcome is below it.
 */
export type DrawSource = (roll: Roll, n: i32, key: i32, cut: i32) => i32;

/** Answers `drawBand` with a branch for each band. */
export type BandSource = (roll: Roll, n: i32, first: i32, second: i32, third: i32) => i32;

@lazy let source: u32 = 0;
@lazy let bandSource: u32 = 0;

export function drawFrom(replacement: DrawSource): void {
  source = replacement.index;
  bandSource = 0;
}
/** For exact odds, which go down every branch. */
export function branchFrom(draws: DrawSource, bands: BandSource): void {
  source = draws.index;
  bandSource = bands.index;
}
@inline export function isBranching(): bool {
  return bandSource != 0;
}
export function drawFromSeed(): void {
  source = bandSource = 0;
}

/** A record's rolls: four `u16` for each `Roll`. The `Tie` rolls stay 0, so that the lowest slot wins. */
@lazy export const KEYED_ROLLS = memory.data(7 * 4 * 2, 2);

export function keyedDraw(roll: Roll, n: i32, key: i32, _cut: i32): i32 {
  return (<i32>load<u16>(KEYED_ROLLS + ((roll * 4 + key) << 1)) * n) >>> 16;
}

/** For a pick that changes nothing but a protocol line. It follows a record's roll, and otherwise is not worth a draw. */
export function idlePick(n: i32): i32 {
  return source == keyedDraw.index ? keyedDraw(Roll.Pick, n, 0, 0) : 0;
}

export function drawFromKeyedRolls(): void {
  drawFrom(keyedDraw);
}

/** The next outcome below `n` of the battle's own generator. */
@inline export function seededBelow(n: i32): i32 {
  return below(<u32>(mix64((battle.seed += GOLDEN_GAMMA)) >> 32), n);
}

/** All of a battle's randomness comes through here. */
@hot export function draw(roll: Roll, n: i32, key: i32 = 0, cut: i32 = 0): i32 {
  return source ? call_indirect<i32>(source, roll, n, key, cut) : seededBelow(n);
}

/** What the next draw is for. It is kept only while events are recorded. */
@unmanaged
export class Intent {
  purpose: Purpose;
  mon: Mon;
  cause: Cause;
}
@lazy export const intent = changetype<Intent>(memory.data(offsetof<Intent>(), 4));

/** Call before `draw`, `passes` or `drawBand`. */
@inline export function intend(purpose: Purpose, mon: Mon, cause: Cause): void {
  if (!recording) return;
  intent.purpose = purpose;
  intent.mon = mon;
  intent.cause = cause;
}

/** True `times` in `n`. Nothing is drawn for a certainty. */
@inline export function passes(roll: Roll, times: i32, n: i32, key: i32): bool {
  return times >= n || (times > 0 && draw(roll, n, key, times) < times);
}

@inline export function chance(times: i32, n: i32, purpose: Purpose, mon: Mon, cause: Cause): bool {
  intend(purpose, mon, cause);
  return passes(Roll.Chance, times, n, 0);
}
@inline export function pick(n: i32, purpose: Purpose, mon: Mon, cause: Cause): i32 {
  intend(purpose, mon, cause);
  return n > 1 ? draw(Roll.Pick, n, 0, 0) : 0;
}
@inline export function breakTie(n: i32): i32 {
  return n > 1 ? draw(Roll.Tie, n, 0, 0) : 0;
}

/** How many of three rising cuts an outcome below `n` reaches. Exact odds take four branches for it, and not `n`. */
export function drawBand(roll: Roll, n: i32, first: i32, second: i32, third: i32): i32 {
  return bandSource
    ? call_indirect<i32>(bandSource, roll, n, first, second, third)
    : bandOf(draw(roll, n), first, second, third);
}

@inline export function bandOf(outcome: i32, first: i32, second: i32, third: i32): i32 {
  return i32(outcome >= first) + i32(outcome >= second) + i32(outcome >= third);
}

/** The index of a mask's nth set bit, from 0. */
@inline export function nthBit(mask: i32, n: i32): i32 {
  for (; n > 0; n--) mask &= mask - 1;
  return ctz(mask);
}

/** Draws one of a mask's set bits and returns its index. The mask must not be 0. */
export function pickBit(mask: i32, purpose: Purpose, mon: Mon, cause: Cause): i32 {
  return nthBit(mask, pick(popcnt(mask), purpose, mon, cause));
}
