import { strike } from '../attack';
import { Cause, EventKind, Purpose, Reason, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { lowBits } from '../draws';
import { emit } from '../events';
import { battle, Side } from '../state';
import { asViewed } from '../viewer';

export function startBide(user: Side): void {
  user.add(Volatile.Bide);
  user.bideTotal = 0;
  user.turnsLeft = <u8>(2 + lowBits(1, Purpose.BideTurns));
  emit(EventKind.Start, user, Reason.Bide);
}

export function continueBide(user: Side, target: Side): void {
  // GLITCH: it adds the last damage of the battle, whoever dealt it and however long ago.
  user.bideTotal += battle.lastDamage;
  if (--user.turnsLeft) return emit(EventKind.Activate, user, Reason.Bide);
  user.remove(Volatile.Bide);
  emit(EventKind.End, user, Reason.Bide);
  user.loaded = user.farLoaded = <u8>Move.BideRelease;
  battle.lastDamage = <u16>(2 * <u32>user.bideTotal);
  user.bideTotal = 0;
  // GLITCH: there is no hit test, so it reaches a target in Fly or Dig.
  if (battle.lastDamage) strike(user, target);
  else emit(EventKind.Fail, user);
}

/** GLITCH: when the opponent faints, the owner's Game Boy clears only the total's high byte, and the other both. */
export function loseBideTotal(side: Side): void {
  side.bideTotal = asViewed<u16>(side, side.bideTotal & 0xff, 0, Cause.BideTotal, 0);
}
