// Starting, ending, replacing and swapping abilities.

import { Cause, byAbility, byMove } from '../causes';
import { Ability, Item, Move } from '../data/ids.generated';
import { abilityData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { isBroken } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { monAt } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { AbilityFlag } from '../terms';

@inline export function hasAbilityFlag(mon: Mon, flag: AbilityFlag): bool {
  return ((<i32>abilityData(mon.ability).flags) & flag) != 0;
}

/** A suppressed ability does not start. */
export function startAbility(mon: Mon): void {
  const start = ability(mon.liveAbility).handler(Hook.Start);
  if (start) call_indirect<void>(start, mon);
}

/** A suppressed ability still ends. */
@inline export function endAbility(mon: Mon): void {
  const end = ability(mon.ability).handler(Hook.End);
  if (end) call_indirect<void>(end, mon);
}

/** Changes a Pokémon's ability, without ending the old one or starting the new one. */
export function putAbility(mon: Mon, id: Ability): void {
  mon.ability = <u16>id;
  mon.abilityState = 0;
  mon.abilityEnding = false;
  refresh(mon);
}

/** Whether an Ability Shield keeps a Pokémon's ability as it is. If so, says so. */
export function isShielded(mon: Mon): bool {
  if (!mon.holds(Item.AbilityShield)) return false;
  emit(EventKind.Block, mon, mon.itemCause);
  return true;
}

/** Replaces an ability, unless it or the new one is bound to its owner. */
export function setAbility(mon: Mon, id: Ability, source: Mon, cause: Cause): bool {
  const bound =
    hasAbilityFlag(mon, AbilityFlag.CantSuppress) || (abilityData(id).flags & AbilityFlag.CantSuppress) != 0;
  if (!mon.hp || bound || isShielded(mon)) return false;
  const old = mon.abilityCause;
  endAbility(mon);
  putAbility(mon, id);
  emit(EventKind.Ability, mon, byAbility(id), old, cause, source);
  startAbility(mon);
  return true;
}

export function swapAbilities(user: Mon, target: Mon): bool {
  if (user.fainted || target.fainted) return false;
  if (hasAbilityFlag(user, AbilityFlag.FailSkillSwap) || hasAbilityFlag(target, AbilityFlag.FailSkillSwap))
    return false;
  if (isShielded(target) || isShielded(user)) return false;
  const given = user.ability;
  // Allies swap without showing what they had.
  const shown = !user.isAllyOf(target);
  emit(
    EventKind.Activate,
    user,
    byMove(Move.SkillSwap),
    shown ? target.abilityCause : 0,
    shown ? user.abilityCause : 0,
    target,
  );
  endAbility(user);
  endAbility(target);
  putAbility(user, target.ability);
  putAbility(target, given);
  startAbility(target);
  startAbility(user);
  return true;
}

/** The first Pokémon with HP left whose ability is this one, and in force against the move in progress; or `NOBODY`. */
export function holderOf(id: Ability): Mon {
  for (let slot = 0; slot < 4; slot++) {
    const mon = monAt(slot);
    if (mon.has(id) && mon.hp && !(hasAbilityFlag(mon, AbilityFlag.Breakable) && isBroken(mon))) return mon;
  }
  return NOBODY;
}
