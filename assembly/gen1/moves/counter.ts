// GLITCH: Counter doubles the last damage of the battle, whoever dealt it and however long ago. It asks only whether
// the move that the target has loaded could be countered. The target's Game Boy loads a move when it is picked, and the
// other when it is used, so they disagree after full paralysis, sleep or a switch. The Desync Clause then fails it.
import { hitTest } from '../accuracy';
import { strike } from '../attack';
import { Cause, EventKind } from '../constants';
import { criticalThreshold } from '../damage';
import { Move, Type } from '../data/ids.generated';
import { MoveData, moveData } from '../data/moves';
import { citeDesyncClause, hasDesyncClause } from '../desync-clause';
import { criticalRoll } from '../draws';
import { emit } from '../events';
import { battle, Side } from '../state';
import { asViewed } from '../viewer';

export function counter(user: Side, target: Side, move: MoveData): void {
  // A critical hit is announced, and changes nothing.
  const critical = criticalRoll(criticalThreshold(user, move));
  const own = canBeCountered(target.selected, target.loaded);
  const far = canBeCountered(target.farSelected, target.farLoaded);
  const ruling = own && target.farLoaded != Move.Counter && canBeCountered(target.selected, target.farLoaded);
  if (!battle.lastDamage || !asViewed<bool>(target, own, far, Cause.Counter, ruling)) {
    if (battle.lastDamage && own != far && hasDesyncClause()) citeDesyncClause(user);
    return emit(EventKind.Fail, user);
  }
  battle.lastDamage = <u16>min<u32>(0xffff, 2 * <u32>battle.lastDamage);
  if (!hitTest(user, target, move)) return;
  if (critical) emit(EventKind.Critical, target);
  strike(user, target);
}

@inline
function canBeCountered(selected: u32, loaded: u32): bool {
  const move = moveData(loaded);
  return selected != Move.Counter && move.power != 0 && (move.type == Type.Normal || move.type == Type.Fighting);
}
