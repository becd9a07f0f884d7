import { Effect, EventKind, Reason, Status, Volatile } from './constants';
import { hitThreshold } from './damage';
import { MoveData } from './data/moves';
import { accuracyRoll } from './draws';
import { emit } from './events';
import { battle, Side } from './state';

/** Whether a move cannot reach its target, whatever the roll. Swift is never out of reach. */
@inline
export function isOutOfReach(target: Side, move: MoveData): bool {
  const effect = move.effect;
  if (effect == Effect.DreamEater && !((<i32>target.status) & Status.Sleep)) return true;
  if (!target.has(Volatile.Invulnerable | Volatile.Mist)) return false;
  return target.has(Volatile.Invulnerable) ? effect != Effect.Swift : effect == Effect.Lower;
}

/** The hit test. A miss zeroes the last damage and lets go of a trapped target. */
@inline
export function lands(user: Side, target: Side, move: MoveData): bool {
  if (move.effect == Effect.Swift) return true;
  if (!isOutOfReach(target, move)) {
    // GLITCH: the result replaces the move's accuracy, so stages compound over the turns of Thrash and Rage.
    const threshold = hitThreshold(user, target, user.accuracy);
    user.accuracy = <u8>threshold;
    if (accuracyRoll(threshold)) return true;
  }
  battle.lastDamage = 0;
  user.remove(Volatile.Trapping);
  return false;
}

/** The hit test, for a move that has nothing more to do on a miss than say so. */
export function hitTest(user: Side, target: Side, move: MoveData): bool {
  if (lands(user, target, move)) return true;
  if (move.effect == Effect.Lower && target.has(Volatile.Mist)) emit(EventKind.Activate, target, Reason.Mist);
  else emit(EventKind.Miss, user);
  return false;
}

