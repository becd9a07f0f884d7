// The short phrases in which moves are written.

import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { heal } from '../../mechanics/health';
import { Mon, NOBODY } from '../../state/mon';

/** The move's listed power, doubled on a condition. */
@inline export function doubledIf(applies: bool, hit: Hit): i32 {
  return (<i32>hit.power) << (<i32>applies);
}

/** Says that a move has taken effect on a Pokémon. */
export function showMove(mon: Mon, hit: Hit, other: Mon = NOBODY): void {
  emit(EventKind.Activate, mon, hit.cause, 0, 0, other);
}

/** Heals a move's target. At full HP the move is idle, which is not a failure. */
export function mend(target: Mon, amount: i32, hit: Hit): HitFlag {
  return heal(target, amount, hit.user, hit.cause) ? HitFlag.Success : HitFlag.Idle;
}
