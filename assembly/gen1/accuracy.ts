import { Effect, EventKind, Reason, Status, Volatile } from './constants';
import { hitThreshold } from './damage';
import { MoveData } from './data/moves';
import { accuracyRoll } from './draws';
import { emit } from './events';
import { battle, Side } from './state';

/** A shift wraps at 32, which only sends a few more effects the long way. */
const UNUSUAL_EFFECTS: u32 = (1 << Effect.Swift) | (1 << Effect.DreamEater);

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
  const unusual =
    (target.volatiles & (Volatile.Invulnerable | Volatile.Mist)) |
    ((<u32>user.accuracyStage) | (<u32>target.evasionStage)) |
    (UNUSUAL_EFFECTS & (1 << move.effect));
  if (unusual ? landsUnusually(user, target, move) : accuracyRoll(user.accuracy)) return true;
  battle.lastDamage = 0;
  user.remove(Volatile.Trapping);
  return false;
}

function landsUnusually(user: Side, target: Side, move: MoveData): bool {
  if (move.effect == Effect.Swift) return true;
  if (isOutOfReach(target, move)) return false;
  // GLITCH: the result replaces the move's accuracy, so stages compound over the turns of Thrash and Rage.
  user.accuracy = <u8>hitThreshold(user, target, user.accuracy);
  return accuracyRoll(user.accuracy);
}

/** The hit test, for a move that has nothing more to do on a miss than say so. */
export function hitTest(user: Side, target: Side, move: MoveData): bool {
  if (lands(user, target, move)) return true;
  if (move.effect == Effect.Lower && target.has(Volatile.Mist)) emit(EventKind.Activate, target, Reason.Mist);
  else emit(EventKind.Miss, user);
  return false;
}
