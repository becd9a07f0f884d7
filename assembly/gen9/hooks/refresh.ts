// Keeps each Pokémon's live ability, live item and hook mask in step with the state.

import { abilityData, itemData } from '../data/tables.generated';
import { Battle, battle, monAt } from '../state/battle';
import { Mon } from '../state/mon';
import { AbilityFlag, Field, ItemFlag, Volatile } from '../terms';
import { ability, customLayer, item } from './effect';
import { Trait } from './trait';

@inline function isGaseous(mon: Mon): bool {
  return ability(mon.ability).has(Trait.SuppressesAbilities);
}

function emitsGas(mon: Mon): bool {
  return mon.active && isGaseous(mon) && !mon.is(Volatile.GastroAcid) && !mon.transformed && !mon.abilityEnding;
}

function isSuppressed(mon: Mon): bool {
  const flags = <i32>abilityData(mon.ability).flags;
  if (mon.transformed && flags & AbilityFlag.NoTransform) return true;
  if (flags & AbilityFlag.CantSuppress) return false;
  if (mon.is(Volatile.GastroAcid)) return true;
  if (!battle.gas || isGaseous(mon) || mon.is(Volatile.Commanding)) return false;
  return !item(mon.item).has(Trait.ShieldsAbility) || battle.has(Field.MagicRoom);
}

/** Nothing stops Primal Reversion. */
function unstoppableItem(mon: Mon): u16 {
  return itemData(mon.item).flags & ItemFlag.IsPrimalOrb ? itemData(mon.item).actsAs : 0;
}

@inline function refreshOne(mon: Mon): void {
  if (!mon.active) {
    mon.liveAbility = mon.liveItem = 0;
    mon.allHooks = i64x2.splat(0);
    return;
  }
  const mayBeSuppressed = battle.gas || mon.transformed || mon.is(Volatile.GastroAcid);
  mon.liveAbility = mayBeSuppressed && isSuppressed(mon) ? 0 : mon.abilityActsAs;
  const clumsy = ability(mon.liveAbility).has(Trait.IgnoresItem) && !(itemData(mon.item).flags & ItemFlag.IgnoreKlutz);
  mon.liveItem =
    clumsy || battle.has(Field.MagicRoom) || mon.is(Volatile.Embargo)
      ? unstoppableItem(mon)
      : itemData(mon.item).actsAs;
  mon.allHooks = v128.or(
    v128.or(ability(mon.liveAbility).allHooks, item(mon.liveItem).allHooks),
    customLayer(battle.scripted).allHooks,
  );
}

@inline function gatherHooks(): void {
  const hooks = v128.or(v128.or(monAt(0).allHooks, monAt(1).allHooks), v128.or(monAt(2).allHooks, monAt(3).allHooks));
  v128.store(changetype<usize>(battle), hooks, offsetof<Battle>('hooks'));
}

/** Call after a change to a Pokémon's ability, item or presence, or to anything of its own that suppresses them. */
@hot export function refresh(mon: Mon): void {
  refreshOne(mon);
  if (battle.gas || isGaseous(mon)) refreshAll();
  else gatherHooks();
}

/** Call after a change to the field that bears on everyone. */
export function refreshAll(): void {
  battle.gas = emitsGas(monAt(0)) || emitsGas(monAt(1)) || emitsGas(monAt(2)) || emitsGas(monAt(3));
  for (let slot = 0; slot < 4; slot++) refreshOne(monAt(slot));
  gatherHooks();
}
