// All that a step keeps outside the state. None of it outlasts the step, so none of it is saved.

import { zeroBytes } from './bytes';
import { Cause } from './causes';
import { Hit, NO_HIT } from './hit';
import { Mon, NOBODY } from './state/mon';

@unmanaged
export class Scratch {
  /** Faints that wait to be announced, the earliest lowest: `id | attacker's id << 5`, in ten bits each. */
  faints: u64;
  /** The move last begun in this action, or `NO_HIT`. */
  hit: Hit;
  /** How many moves are open, each called by the one before. */
  nesting: i32;
  /** What gave the last answer that stopped something, and whose it is. */
  blockedBy: Cause;
  blocker: Mon;
  /** Those played in this step so far. */
  actions: i32;
  /** False only if nobody is marked to leave, which spares a look at every slot after every action. */
  departing: bool;
}

/** A multiple of 16. */
export const SCRATCH_SIZE = 32;
@lazy export const scratch = changetype<Scratch>(memory.data(SCRATCH_SIZE, 16));

/** Call before playing on a state that has been put in place. */
@inline export function clearScratch(): void {
  if (offsetof<Scratch>() > <usize>SCRATCH_SIZE) ERROR('Raise SCRATCH_SIZE');
  zeroBytes(changetype<usize>(scratch), SCRATCH_SIZE);
  scratch.hit = NO_HIT;
  scratch.blocker = NO_HIT.user = NO_HIT.target = NOBODY;
}
