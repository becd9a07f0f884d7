// Thrash and Petal Dance: three or four turns, hit or miss, then confusion.
import { attack } from '../attack';
import { EventKind, Purpose, Reason, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { lowBits } from '../draws';
import { confuse } from '../effects/confusion';
import { emit } from '../events';
import { Side } from '../state';

export function startThrash(user: Side, target: Side, move: MoveData): void {
  user.add(Volatile.Thrash);
  user.turnsLeft = <u8>(2 + lowBits(1, Purpose.ThrashTurns));
  attack(user, target, move);
}

export function continueThrash(user: Side, target: Side, move: MoveData): void {
  emit(EventKind.Move, user, Reason.Thrash, move.id);
  if (!--user.turnsLeft) {
    user.remove(Volatile.Thrash);
    confuse(user);
  }
  attack(user, target, move);
}
