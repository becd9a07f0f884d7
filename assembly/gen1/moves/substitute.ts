import { EventKind, Reason, Volatile } from '../constants';
import { emit } from '../events';
import { loseHp } from '../hp';
import { Side } from '../state';

export function substitute(user: Side): void {
  const cost = (<u32>user.maxHp) >> 2;
  // GLITCH: with exactly the cost left, the user makes the substitute and faints.
  if (user.has(Volatile.Substitute) || <u32>user.hp < cost) return emit(EventKind.Fail, user, Reason.Substitute);
  user.add(Volatile.Substitute);
  user.substituteHp = <u8>cost;
  emit(EventKind.Start, user, Reason.Substitute);
  loseHp(user, cost, Reason.Substitute);
}

/** Returns whether it broke. It stands at 0 HP, and the last damage is not cut down to what it had. */
export function hitSubstitute(side: Side, damage: u32): bool {
  const breaks = damage > <u32>side.substituteHp;
  side.substituteHp = breaks ? 0 : side.substituteHp - <u8>damage;
  if (breaks) side.remove(Volatile.Substitute);
  emit(breaks ? EventKind.End : EventKind.Activate, side, Reason.Substitute);
  return breaks;
}
