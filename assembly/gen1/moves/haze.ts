import { EventKind, Reason, Status, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { cureStatus } from '../effects/status';
import { emit } from '../events';
import { Side } from '../state';
import { resetStats } from '../switching';
import { endDisable } from './disable';

export function haze(user: Side, target: Side): void {
  emit(EventKind.Haze, user);
  // GLITCH: a target that it wakes or thaws loses its move, and for good if it is locked into one and cannot pick again.
  if ((<i32>target.status) & (Status.Sleep | Status.Freeze)) target.selected = target.farSelected = <u8>Move.CannotMove;
  if (target.status) cureStatus(target, Reason.Haze);
  clear(user);
  clear(target);
}

/** The user keeps its status, but not the penalty to its stats. */
function clear(side: Side): void {
  resetStats(side, side);
  endDisable(side);
  end(side, Volatile.Confusion, Reason.Confusion);
  end(side, Volatile.Mist, Reason.Mist);
  end(side, Volatile.FocusEnergy, Reason.FocusEnergy);
  end(side, Volatile.LeechSeed, Reason.LeechSeed);
  end(side, Volatile.Toxic, Reason.Toxic);
  end(side, Volatile.LightScreen, Reason.LightScreen);
  end(side, Volatile.Reflect, Reason.Reflect);
  side.confusionTurns = side.toxicCount = 0;
}

function end(side: Side, volatile: Volatile, reason: Reason): void {
  if (side.has(volatile)) emit(EventKind.End, side, reason);
  side.remove(volatile);
}
