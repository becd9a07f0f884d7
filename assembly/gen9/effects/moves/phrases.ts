// The short phrases in which moves are written.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { failsFor } from '../../hooks/move';
import { effectiveChange } from '../../mechanics/boosts';
import { heal } from '../../mechanics/health';
import { reachesBystander } from '../../phases/category2';
import { isHpAtMost } from '../../state/hp';
import { Lineup, actives, append, first } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { Other } from '../../terms';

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
  return heal(target, amount, hit.user, hit.cause) ? HitFlag.Success : failsFor(Other.Heal, HitFlag.Idle);
}

/** Whether a Pokémon would have HP left after paying this much, or 1 if that is more. */
export function canSpare(mon: Mon, cost: i32): bool {
  return !isHpAtMost(mon, max(cost, 1));
}

/** Has a move act on each of a lineup. Returns whether it did anything to any. */
export function affectEach(lineup: Lineup, hit: Hit, affect: (mon: Mon, hit: Hit) => bool): bool {
  let affected = false;
  for (; lineup; lineup >>= 8) affected = affect(first(lineup), hit) || affected;
  return affected;
}

/** Those whom a move on the whole field reaches, such as Perish Song. For the others it fails there and then. */
export function audienceOf(hit: Hit): Lineup {
  let audience: Lineup = 0;
  for (let rest = actives(); rest; rest >>= 8)
    if (reachesBystander(hit, first(rest))) audience = append(audience, first(rest));
  return audience;
}

/** Whether the stages in a move's data would change any of a Pokémon's. */
export function canBoost(mon: Mon, hit: Hit): bool {
  return effectiveChange(mon, hit.boosts, hit.user, hit.cause) != 0;
}

/** The move that a Pokémon is keeping up: a built-in one, or the custom move that has borrowed it. */
export function continued(mon: Mon, id: Move): Move {
  return asMove(mon.lastMove) == id ? <i32>mon.lastMove : id;
}

/** Whether category 0 held the user back, rather than finding that there was no move to make. */
export function wasPrevented(hit: Hit): bool {
  return hit.stopped != HitFlag.NoPp && hit.stopped != HitFlag.LostFocus;
}
