// Recover, Soft-Boiled and Rest.
import { EventKind, Reason, Status } from '../constants';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { setStatus } from '../effects/status';
import { emit } from '../events';
import { gainHp } from '../hp';
import { Side } from '../state';

const REST_TURNS = 2;

/** GLITCH: the test for full HP subtracts its bytes in the wrong order, and also passes 255 or 511 below the maximum. */
@inline
export function healingFails(hp: u32, maxHp: u32): bool {
  return ((hp - maxHp - u32(hp >> 8 < maxHp >> 8)) & 255) == 0;
}

export function heal(user: Side, move: MoveData): void {
  if (healingFails(user.hp, user.maxHp)) return emit(EventKind.Fail, user);
  if (move.id != Move.Rest) return gainHp(user, (<u32>user.maxHp) >> 1, Reason.None);
  // GLITCH: Rest leaves the penalties of burn and paralysis, and Toxic's counter.
  setStatus(user, Status.Resting | REST_TURNS, Reason.Rest);
  gainHp(user, user.maxHp, Reason.Rest);
}
