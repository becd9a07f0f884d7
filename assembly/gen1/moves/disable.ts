import { hitTest } from '../accuracy';
import { Cause, EventKind, MOVE_SLOTS, Purpose, Reason, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { hasDesyncClause } from '../desync-clause';
import { lowBits, moveSlot } from '../draws';
import { emit } from '../events';
import { hasPp } from '../pp';
import { Side } from '../state';
import { asViewed, hang } from '../viewer';
import { buildRage } from './rage';

const NO_PP = -1;

export function disable(user: Side, target: Side, move: MoveData): void {
  // GLITCH: it builds Rage, hit or miss.
  buildRage(target, user);
  if (!hitTest(user, target, move)) return;
  if (target.has(Volatile.Disable)) return emit(EventKind.Fail, target);
  // GLITCH: it reads the target's PP, which only the target's Game Boy counts down.
  const slots = asViewed<i32>(target, candidates(target, target.pp), candidates(target, target.farPp), Cause.DisablePp);
  if (!slots) return hasDesyncClause() ? emit(EventKind.Fail, target) : hang(Cause.EndlessDisable);
  // The game picks a move before it notices that none has PP.
  const slot = moveSlot(slots & target.filledSlots, Purpose.DisableSlot);
  if (slots == NO_PP) return emit(EventKind.Fail, target);
  target.add(Volatile.Disable);
  target.disabledSlot = <u8>slot;
  target.disabledMove = <u8>target.move(slot);
  target.disabledTurns = <u8>(1 + lowBits(7, Purpose.DisableTurns));
  emit(EventKind.Start, target, Reason.Disable, target.disabledMove);
}

/** GLITCH: a slot's whole PP byte is tested, so PP Ups let a move with no PP be disabled. */
function candidates(target: Side, pp: u32): i32 {
  if (!hasPp(pp)) return NO_PP;
  let slots: u32 = 0;
  for (let slot: u32 = 0; slot < <u32>MOVE_SLOTS; slot++) slots |= u32(((pp >> (8 * slot)) & 255) != 0) << slot;
  return slots & target.filledSlots;
}

export function countDownDisable(user: Side): void {
  if (!--user.disabledTurns) endDisable(user);
}

export function endDisable(side: Side): void {
  if (side.has(Volatile.Disable)) emit(EventKind.End, side, Reason.Disable);
  side.remove(Volatile.Disable);
  side.disabledSlot = side.disabledMove = side.disabledTurns = 0;
}

/** GLITCH: while a called move goes on, the opponent's Game Boy takes its caller for the selected move. */
export function isDisabled(user: Side): bool {
  const move = user.disabledMove;
  if (!asViewed<bool>(user, user.selected == move, user.farSelected == move, Cause.CalledMoveDisabled)) return false;
  user.remove(Volatile.Charging);
  emit(EventKind.Cant, user, Reason.Disable, move);
  return true;
}
