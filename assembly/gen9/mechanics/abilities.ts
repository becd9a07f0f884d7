// Starting, ending, replacing and swapping abilities.

import { Cause, byAbility } from '../causes';
import { Ability } from '../data/ids.generated';
import { abilityData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside, emitSilent } from '../events';
import { hasTrait, isBroken } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { Trait } from '../hooks/trait';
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
  if (<i32>mon.ability != id) emitSilent(EventKind.AbilityChange, mon, byAbility(id));
  mon.ability = <u16>id;
  mon.abilityMemory = 0;
  mon.abilityEnding = false;
  refresh(mon);
}

/** Whether an Ability Shield keeps a Pokémon's ability as it is. If so, says so. */
export function isShielded(mon: Mon): bool {
  if (!hasTrait(mon, Trait.ShieldsAbility)) return false;
  emit(EventKind.Block, mon, mon.itemCause);
  return true;
}

/** Takes a Pokémon's ability away, and gives it one that has yet to start. */
export function exchangeAbility(mon: Mon, id: Ability): void {
  endAbility(mon);
  putAbility(mon, id);
}

@inline function isBound(id: Ability): bool {
  return (abilityData(id).flags & AbilityFlag.CantSuppress) != 0;
}

/** Replaces an ability, unless it or the new one is bound to its owner. */
export function setAbility(mon: Mon, id: Ability, source: Mon, cause: Cause): bool {
  if (!mon.hp || isBound(mon.ability) || isBound(id)) return false;
  if (hasTrait(mon, Trait.ShieldsAbility) && cause == byAbility(id)) emitAside(EventKind.Ability, source, cause);
  if (isShielded(mon)) return false;
  const old = mon.abilityCause;
  exchangeAbility(mon, id);
  emit(EventKind.Ability, mon, byAbility(id), old, cause, source);
  startAbility(mon);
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
