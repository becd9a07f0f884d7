import { useCalledMove } from '../action';
import { EventKind, Reason } from '../constants';
import { Move } from '../data/ids.generated';
import { hasDesyncClause } from '../desync-clause';
import { emit } from '../events';
import { Side } from '../state';

export function mirrorMove(user: Side, target: Side): void {
  const move = target.usedMove;
  if (move && move != Move.MirrorMove) return useCalledMove(user, target, move, Reason.MirrorMove);
  // GLITCH: it selects the move even when there is none to copy, which shows only in a desync after a thaw.
  if (!hasDesyncClause()) user.selected = user.farSelected = move;
  emit(EventKind.Fail, user);
}
