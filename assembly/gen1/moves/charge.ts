// Razor Wind, Solar Beam, Skull Bash, Sky Attack, Fly and Dig. The PP is spent on the second turn.
import { announce } from '../action';
import { attack } from '../attack';
import { EventKind, Reason, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { emit } from '../events';
import { Side } from '../state';

export function startCharge(user: Side, move: MoveData, from: Reason): void {
  user.add(Volatile.Charging);
  if (move.id == Move.Fly || move.id == Move.Dig) user.add(Volatile.Invulnerable);
  emit(EventKind.Prepare, user, from, move.id);
}

export function releaseCharge(user: Side, target: Side, move: MoveData): void {
  user.remove(Volatile.Charging | Volatile.Invulnerable);
  announce(user, move, Reason.Charge);
  attack(user, target, move);
}
