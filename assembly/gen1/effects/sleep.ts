import { hitTest } from '../accuracy';
import { EventKind, Reason, Rule, Status, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { sleepTurns } from '../draws';
import { emit } from '../events';
import { cable, Side } from '../state';
import { benchHas, cureStatus, setStatus } from './status';

/** GLITCH: a substitute does not stop it, and a recharging target falls asleep with no hit test, whatever its status. */
export function useSleepMove(user: Side, target: Side, move: MoveData): void {
  if (!target.has(Volatile.Recharge)) {
    if (target.status) return emit(EventKind.Fail, target);
    if (!hitTest(user, target, move)) return;
  }
  if (sleepClauseProtects(target)) return emit(EventKind.Activate, target, Reason.SleepClause);
  target.remove(Volatile.Recharge);
  setStatus(target, sleepTurns());
}

export function sleepClauseProtects(target: Side): bool {
  return (cable.rules & Rule.SleepClause) != 0 && benchHas(target, Status.Sleep, Status.Resting);
}

/** Waking up takes the turn too. */
@inline
export function sleepOn(user: Side): void {
  if (((<i32>user.status) & Status.Sleep) == 1) return cureStatus(user);
  user.status--;
  emit(EventKind.Cant, user, Reason.Sleep);
}
