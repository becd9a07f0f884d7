import { hitTest } from '../accuracy';
import { EventKind, Status } from '../constants';
import { Type } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { emit } from '../events';
import { Side } from '../state';
import { applyParalysis } from '../stats';
import { setStatus } from './status';

/** Only Thunder Wave looks at types. GLITCH: a substitute stops none of these moves. */
export function useParalysisMove(user: Side, target: Side, move: MoveData): void {
  if (target.status) emit(EventKind.Fail, target);
  else if (isGrounded(target, move)) emit(EventKind.Immune, target);
  else if (hitTest(user, target, move)) paralyze(target);
}

@inline
export function isGrounded(target: Side, move: MoveData): bool {
  return move.type == Type.Electric && target.hasType(Type.Ground);
}

export function paralyze(target: Side): void {
  setStatus(target, Status.Paralysis);
  applyParalysis(target);
}
