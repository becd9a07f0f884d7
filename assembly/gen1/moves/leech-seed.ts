import { hitTest } from '../accuracy';
import { EventKind, Reason, Volatile } from '../constants';
import { Type } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { emit } from '../events';
import { Side } from '../state';

/** GLITCH: a substitute does not stop it. The draining is in residual.ts. */
export function leechSeed(user: Side, target: Side, move: MoveData): void {
  if (!hitTest(user, target, move)) return;
  if (target.hasType(Type.Grass)) return emit(EventKind.Immune, target);
  if (target.has(Volatile.LeechSeed)) return emit(EventKind.Fail, target);
  target.add(Volatile.LeechSeed);
  emit(EventKind.Start, target, Reason.LeechSeed);
}
