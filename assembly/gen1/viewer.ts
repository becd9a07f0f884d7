// The rules are written for one Game Boy, the viewer. Wherever the other would decide differently, they say so here.
import { Result } from '../battle/results';
import { branch } from '../battle/tape';
import { Cause } from './constants';
import { hasDesyncClause } from './desync-clause';
import { battle, Side } from './state';

/** The player whose Game Boy is playing the step. */
export let viewer: u32 = 0;
/** The first point in this step at which the Game Boys would answer differently. */
export let split: Cause = Cause.None;
/** Exact odds go on from that point as each Game Boy in turn, p2's first. */
let forksAtSplit = false;

export function forkAtSplit(isOn: bool): void {
  forksAtSplit = isOn;
}

@inline
export function viewAs(player: u32): void {
  viewer = player;
}

@inline
export function clearSplit(): void {
  split = Cause.None;
}

/**
 * The viewer's answer to a question that `side`'s Game Boy answers with `own`, and its opponent's with `far`.
 * If they differ under the Desync Clause, the answer is `ruling`.
 */
@inline
export function asViewed<T>(side: Side, own: T, far: T, cause: Cause, ruling: T = own): T {
  if (own != far && hasDesyncClause()) return ruling;
  return own == far || isOwnGameBoy(side, cause) ? own : far;
}

/** For a rule that only one Game Boy follows: whether the viewer is `side`'s. Ask only if they would part. */
export function isOwnGameBoy(side: Side, cause: Cause): bool {
  if (split == Cause.None) {
    split = cause;
    if (forksAtSplit) viewer = 1 - branch(2);
  }
  return side.player == viewer;
}

/** The viewer never finishes this step. */
export function hang(cause: Cause): void {
  battle.result = <u8>Result.Freeze;
  battle.cause = <u8>cause;
}
