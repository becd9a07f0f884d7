// Lets a question be answered by playing on the real state, and then takes it all back.

import { copyBlocks } from '../bytes';
import { clearScratch } from '../scratch';
import { STATE, monAt } from '../state/battle';
import { ACTION_SIZE, BATTLE_OFFSET, MON_SIZE, QUEUE_OFFSET, STATE_SIZE } from '../state/layout';

@lazy const KEPT = memory.data(STATE_SIZE, 64);

/** A trial queues at most one action for each slot. */
const SHARED_SIZE = QUEUE_OFFSET + 4 * ACTION_SIZE - BATTLE_OFFSET;

/** Copies all of a state but the bench. */
export function copyField(to: usize, from: usize): void {
  copyBlocks(to + BATTLE_OFFSET, from + BATTLE_OFFSET, (SHARED_SIZE + 63) & ~63);
  for (let slot = 0; slot < 4; slot++) {
    const offset = changetype<usize>(monAt(slot)) - STATE;
    if (monAt(slot).exists) copyBlocks(to + offset, from + offset, MON_SIZE);
  }
}

/** Keeps all but the bench, which a trial must leave alone. */
export function beginTrials(): void {
  copyField(KEPT, STATE);
}

/** Back to `beginTrials`. */
export function undoTrial(): void {
  copyField(STATE, KEPT);
  clearScratch();
}
