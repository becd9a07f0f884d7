// Sleep, a flinch, a freeze or a trapping move can each cancel the recharge; see those.
import { Effect, EventKind, Reason, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { emit, tracing } from '../events';
import { Side } from '../state';

/** GLITCH: this comes only after a hit that leaves the target standing and breaks no substitute. */
@inline
export function requireRecharge(user: Side, move: MoveData): void {
  const mustRecharge = move.effect == Effect.HyperBeam;
  user.add(select<u32>(Volatile.Recharge, 0, mustRecharge));
  if (tracing && mustRecharge) emit(EventKind.Start, user, Reason.Recharge);
}
