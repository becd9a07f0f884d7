// A frame is all that a move in progress can change: the state without the bench, the scratch, and its `Hit`.

import { copyBlocks } from '../bytes';
import { HIT_SIZE } from '../hit';
import { noteBlock } from '../hooks/dispatch';
import { SCRATCH_SIZE, scratch } from '../scratch';
import { STATE, battle, monAt } from '../state/battle';
import { BATTLE_OFFSET, MON_SIZE, STATE_SIZE } from '../state/layout';
import { NOBODY } from '../state/mon';

/** What follows the teams in the state, widened to whole blocks. */
@inline const SHARED_SIZE = (STATE_SIZE - BATTLE_OFFSET + 63) & ~63;
@inline const SCRATCH_AT = SHARED_SIZE + HIT_SIZE;
@inline const MONS_AT = SCRATCH_AT + SCRATCH_SIZE;
@inline export const LARGEST_FRAME = MONS_AT + 4 * MON_SIZE;

@inline export function frameSize(): i32 {
  return MONS_AT + 2 * battle.width * MON_SIZE;
}

@inline function copyScratch(to: usize, from: usize): void {
  for (let at = 0; at < SCRATCH_SIZE; at += 16) v128.store(to + at, v128.load(from + at));
}

export function saveFrame(frame: usize): void {
  // Nothing reads these again, and they would keep equal frames apart.
  noteBlock(NOBODY, 0);
  copyBlocks(frame, STATE + STATE_SIZE - SHARED_SIZE, SHARED_SIZE);
  copyBlocks(frame + SHARED_SIZE, changetype<usize>(scratch.hit), HIT_SIZE);
  copyScratch(frame + SCRATCH_AT, changetype<usize>(scratch));
  for (let slot = 0, at = frame + MONS_AT; slot < 4; slot += battle.stride, at += MON_SIZE)
    copyBlocks(at, changetype<usize>(monAt(slot)), MON_SIZE);
}

export function loadFrame(frame: usize): void {
  copyBlocks(STATE + STATE_SIZE - SHARED_SIZE, frame, SHARED_SIZE);
  copyScratch(changetype<usize>(scratch), frame + SCRATCH_AT);
  copyBlocks(changetype<usize>(scratch.hit), frame + SHARED_SIZE, HIT_SIZE);
  for (let slot = 0, at = frame + MONS_AT; slot < 4; slot += battle.stride, at += MON_SIZE)
    copyBlocks(changetype<usize>(monAt(slot)), at, MON_SIZE);
}

export function areSameFrames(a: usize, b: usize): bool {
  let difference = i32x4.splat(0);
  for (let at = 0, size = frameSize(); at < size; at += 16)
    difference = v128.or(difference, v128.xor(v128.load(a + at), v128.load(b + at)));
  return !v128.any_true(difference);
}
