// Skill Swap, which Wandering Spirit also makes: two Pokémon trade abilities, if both can part with theirs.

import { byMove } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { move, worked } from '../../hooks/move';
import {
  endAbility,
  exchangeAbility,
  hasAbilityFlag,
  isShielded,
  putAbility,
  startAbility,
} from '../../mechanics/abilities';
import { Mon } from '../../state/mon';
import { AbilityFlag } from '../../terms';

function canSwap(mon: Mon): bool {
  return !mon.fainted && !hasAbilityFlag(mon, AbilityFlag.FailSkillSwap);
}

/** Allies swap without showing what they had. */
function announceSwap(user: Mon, target: Mon): void {
  const subject = byMove(Move.SkillSwap);
  if (user.isAllyOf(target)) emit(EventKind.Activate, user, subject, 0, 0, target);
  else emit(EventKind.Activate, user, subject, target.abilityCause, user.abilityCause, target);
}

/** Neither new ability starts until both old ones have ended. */
export function swapAbilities(user: Mon, target: Mon): bool {
  if (!canSwap(user) || !canSwap(target) || isShielded(target) || isShielded(user)) return false;
  announceSwap(user, target);
  const gained = target.ability;
  endAbility(user);
  exchangeAbility(target, user.ability);
  putAbility(user, gained);
  startAbility(target);
  startAbility(user);
  return true;
}

move(Move.SkillSwap).onAttempt((user, target) => worked(swapAbilities(user, target)));
