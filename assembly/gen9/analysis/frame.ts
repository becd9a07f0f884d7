// A frame is all that a move in progress can change: the state without the bench, the `Hit`, and the waiting faints.

import { copyBlocks } from '../bytes';
import { HIT_SIZE, Hit } from '../hit';
import { restoreFaints, waitingFaints } from '../mechanics/faint';
import { STATE, battle, monAt } from '../state/battle';
import { BATTLE_OFFSET, MON_SIZE, STATE_SIZE } from '../state/layout';

/** What follows the teams in the state, widened to whole blocks. */
@inline const SHARED_SIZE = (STATE_SIZE - BATTLE_OFFSET + 63) & ~63;
@inline const FAINTS_AT = SHARED_SIZE + HIT_SIZE;
@inline const MONS_AT = FAINTS_AT + 16;
@inline export const LARGEST_FRAME = MONS_AT + 4 * MON_SIZE;

@inline export function frameSize(): i32 {
  return MONS_AT + 2 * battle.width * MON_SIZE;
}

export function saveFrame(frame: usize, hit: Hit): void {
  copyBlocks(frame, STATE + STATE_SIZE - SHARED_SIZE, SHARED_SIZE);
  copyBlocks(frame + SHARED_SIZE, changetype<usize>(hit), HIT_SIZE);
  store<u64>(frame + FAINTS_AT, waitingFaints());
  for (let slot = 0, at = frame + MONS_AT; slot < 4; slot += battle.stride, at += MON_SIZE)
    copyBlocks(at, changetype<usize>(monAt(slot)), MON_SIZE);
}

export function loadFrame(frame: usize, hit: Hit): void {
  copyBlocks(STATE + STATE_SIZE - SHARED_SIZE, frame, SHARED_SIZE);
  copyBlocks(changetype<usize>(hit), frame + SHARED_SIZE, HIT_SIZE);
  restoreFaints(load<u64>(frame + FAINTS_AT));
  for (let slot = 0, at = frame + MONS_AT; slot < 4; slot += battle.stride, at += MON_SIZE)
    copyBlocks(changetype<usize>(monAt(slot)), at, MON_SIZE);
}

export function areSameFrames(a: usize, b: usize): bool {
  let difference = i32x4.splat(0);
  for (let at = 0, size = frameSize(); at < size; at += 16)
    difference = v128.or(difference, v128.xor(v128.load(a + at), v128.load(b + at)));
  return !v128.any_true(difference);
}
