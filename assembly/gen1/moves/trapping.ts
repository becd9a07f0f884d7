// Wrap, Bind, Clamp and Fire Spin: two to five turns, in which the target cannot move but may switch.
import { attack, strike } from '../attack';
import { EventKind, Purpose, Reason, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { twoToFive } from '../draws';
import { emit, tracing } from '../events';
import { battle, Side } from '../state';

/** GLITCH: it cancels the target's recharge even if it misses, and holds a target that is immune to its damage. */
export function startTrap(user: Side, target: Side, move: MoveData): void {
  target.remove(Volatile.Recharge);
  user.add(Volatile.Trapping);
  user.turnsLeft = <u8>(twoToFive(Purpose.TrapTurns) - 1);
  attack(user, target, move);
  tellEmptyHold(user, target);
}

/** Deals the last damage again, with no roll of any kind. */
export function continueTrap(user: Side, target: Side, move: MoveData): void {
  user.turnsLeft--;
  emit(EventKind.Move, user, Reason.Trapped, move.id);
  strike(user, target);
  tellEmptyHold(user, target);
}

@inline
function tellEmptyHold(user: Side, target: Side): void {
  if (tracing && user.has(Volatile.Trapping) && !battle.lastDamage)
    emit(EventKind.Damage, target, Reason.Trapped, target.hp);
}

/** The hold lasts to the end of the turn of its last hit. */
@inline
export function releaseIfSpent(side: Side): void {
  if (!side.turnsLeft) side.remove(Volatile.Trapping);
}

/**
 * When the target switches out, the selected move starts afresh. The owner's Game Boy remembers to go back to a
 * Metronome that called it. GLITCH: it forgets Mirror Move, which the other Game Boy goes back to.
 */
export function restartTrap(side: Side): void {
  if (side.has(Volatile.Trapping) && side.move(side.cursor) == Move.Metronome) side.selected = <u8>Move.Metronome;
}
