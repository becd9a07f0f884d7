import { hitTest } from '../accuracy';
import { EventKind, Purpose, Reason, Status, Volatile } from '../constants';
import { Move, Type } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { chance } from '../draws';
import { emit } from '../events';
import { Side } from '../state';
import { setStatus } from './status';

export function canBePoisoned(target: Side): bool {
  return !target.status && !target.has(Volatile.Substitute) && !target.hasType(Type.Poison);
}

export function usePoisonMove(user: Side, target: Side, move: MoveData): void {
  if (!canBePoisoned(target)) return emit(target.hasType(Type.Poison) ? EventKind.Immune : EventKind.Fail, target);
  if (!hitTest(user, target, move)) return;
  if (move.id != Move.Toxic) return setStatus(target, Status.Poison);
  target.add(Volatile.Toxic);
  target.toxicCount = 0;
  setStatus(target, Status.Poison, Reason.Toxic);
}

export function poisonByChance(target: Side, move: MoveData): void {
  if (canBePoisoned(target) && chance(move.chance, Purpose.SideEffect)) setStatus(target, Status.Poison);
}
