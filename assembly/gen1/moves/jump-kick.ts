// Jump Kick and High Jump Kick.
import { Reason } from '../constants';
import { hurtSelf } from '../hp';
import { Side } from '../state';

/** GLITCH: the crash is an eighth of the damage, but a miss has zeroed that, so it is always the minimum of 1. */
export function crash(user: Side, target: Side): void {
  hurtSelf(user, target, 1, Reason.Crash);
}
