// Once Rage hits, its user keeps using it, at no cost in PP, until it faints.
import { attack } from '../attack';
import { EventKind, MAX_STAGE, Reason, Stat, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { raiseStat } from '../effects/stages';
import { emit } from '../events';
import { Side } from '../state';

export function continueRage(user: Side, target: Side, loaded: MoveData): void {
  user.usedMove = <u8>Move.Rage;
  emit(EventKind.Move, user, Reason.Rage, Move.Rage);
  attack(user, target, loaded);
}

@inline
export function buildRage(target: Side, attacker: Side): void {
  if (target.has(Volatile.Rage) && target.atkStage < MAX_STAGE) raiseStat(target, attacker, Stat.Atk, 1, Reason.Rage);
}
