import { hitTest } from '../accuracy';
import { Cause, EventKind, Purpose, Reason, Volatile } from '../constants';
import { confusionDamage, DIVISION_BY_ZERO } from '../damage';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { chance, lowBits } from '../draws';
import { emit } from '../events';
import { hurtSelf } from '../hp';
import { Side } from '../state';
import { hang } from '../viewer';

export function useConfusionMove(user: Side, target: Side, move: MoveData): void {
  if (target.has(Volatile.Substitute)) return emit(EventKind.Fail, target);
  if (!hitTest(user, target, move)) return;
  if (target.has(Volatile.Confusion)) emit(EventKind.Fail, target);
  else confuse(target);
}

export function confuse(side: Side): void {
  side.add(Volatile.Confusion);
  side.confusionTurns = <u8>(2 + lowBits(3, Purpose.ConfusionTurns));
  emit(EventKind.Start, side, Reason.Confusion);
}

/** Counts confusion down, and returns whether it takes the Pokémon's turn. */
export function hurtsItself(user: Side, foe: Side): bool {
  if (!--user.confusionTurns) {
    user.remove(Volatile.Confusion);
    emit(EventKind.End, user, Reason.Confusion);
    return false;
  }
  emit(EventKind.Activate, user, Reason.Confusion);
  if (chance(128, Purpose.Confusion)) return false;
  // GLITCH: the blow is written over the loaded move, so it can be countered, and Rage keeps its power of 40.
  user.loaded = user.farLoaded = <u8>Move.SelfHit;
  const damage = confusionDamage(user, foe);
  if (damage == DIVISION_BY_ZERO) hang(Cause.DivisionByZero);
  else hurtSelf(user, foe, damage, Reason.Confusion);
  return true;
}
