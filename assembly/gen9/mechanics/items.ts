// Using, eating, taking and giving held items.

import { Cause, byItem, byOther, isMove } from '../causes';
import { Item } from '../data/ids.generated';
import { itemData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit, emitSilent } from '../events';
import { Layer, anyoneListens, askAll, handlerOf, hasTrait, report, tell } from '../hooks/dispatch';
import { item } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { Trait } from '../hooks/trait';
import { Stages } from '../stages';
import { battle } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { Field, ItemFlag, Other, Volatile } from '../terms';
import { boost } from './boosts';

@inline export function isBerry(id: Item): bool {
  return (itemData(id).flags & ItemFlag.IsBerry) != 0;
}

/** Whether Klutz, Magic Room or Embargo is at work on a Pokémon, even one with empty hands. */
function ignoresItems(mon: Mon): bool {
  return mon.item
    ? !mon.liveItem
    : hasTrait(mon, Trait.IgnoresItem) || battle.has(Field.MagicRoom) || mon.is(Volatile.Embargo);
}

/** Changes what a Pokémon holds, and lets nothing answer that. */
export function putItem(mon: Mon, id: Item): void {
  mon.item = <u16>id;
  mon.itemMemory = 0;
  refresh(mon);
}

/** Lets an item act as its holder leaves, faints or is robbed of it. */
@inline export function endItem(mon: Mon): void {
  const end = item(mon.liveItem).handler(Hook.End);
  if (end) call_indirect<void>(end, mon);
}

/** Lets Unburden and Symbiosis answer the loss of an item. */
export function afterItemUsed(mon: Mon): void {
  if (!anyoneListens(Hook.ItemUsed)) return;
  tell(mon, Hook.ItemUsed, mon);
  if (mon.ally.hp) tell(mon.ally, Hook.ItemUsed, mon);
}

/** The item is gone in a way that Recycle, Harvest and Pickup can undo. */
export function spendItem(mon: Mon): void {
  mon.lastItem = mon.item;
  mon.usedItemThisTurn = true;
  putItem(mon, Item.None);
  afterItemUsed(mon);
}

/** Uses up an item, which may change its holder's stats as it goes. `source` is whoever set it off. */
export function useItem(mon: Mon, source: Mon = NOBODY, change: Stages = 0): bool {
  if (!mon.item || !mon.active || (!mon.hp && !(itemData(mon.item).flags & ItemFlag.IsGem))) return false;
  emit(EventKind.EndItem, mon, mon.itemCause, 0, 0, source);
  if (change) boost(mon, change, mon, mon.itemCause);
  spendItem(mon);
  return true;
}

function digest(eater: Mon, berry: Item, cause: Cause): void {
  const effect = item(berry).handler(Hook.Eat);
  if (effect && !ignoresItems(eater)) call_indirect<void>(effect, eater, berry);
  report<i32>(eater, Hook.Ate, eater, berry, NOBODY, cause);
  eater.ateBerry = true;
}

/** Eats a Berry that the eater does not hold. One that does nothing in battle does not count as eaten. */
export function eatBerry(eater: Mon, berry: Item, cause: Cause): void {
  if (item(berry).handler(Hook.Eat)) digest(eater, berry, cause);
}

/** Eats the held Berry. `force` gets past Unnerve. Only a Berry that strikes back can be eaten with no HP left. */
export function eatItem(mon: Mon, force: bool = false): bool {
  if (!mon.item || !mon.active || (!mon.hp && !item(mon.item).handler(Hook.HitTaken))) return false;
  if (!force && askAll(Hook.BlocksEating, mon)) return false;
  emit(EventKind.EndItem, mon, mon.itemCause, 0, byOther(Other.Eat));
  digest(mon, mon.item, mon.itemCause);
  spendItem(mon);
  return true;
}

/** Whether an item cannot leave or reach `mon` in a trade with `other`, as a Plate with Arceus. Nothing suppresses this. */
export function isLocked(id: Item, mon: Mon, other: Mon): bool {
  const keeps = item(id).handler(Hook.KeepsItem);
  return keeps != 0 && call_indirect<bool>(keeps, mon, other, id);
}

/** Whether a Pokémon's ability hangs on to its item when another tries to remove it. If so, it says so. */
export function clings(mon: Mon, taker: Mon): bool {
  const keeps = handlerOf(mon, Layer.Ability, Hook.KeepsItem);
  return keeps != 0 && call_indirect<bool>(keeps, mon, taker, mon.item);
}

/** Whether a Pokémon holds an item that `taker` can part it from. */
export function canTake(mon: Mon, taker: Mon): bool {
  return mon.item != Item.None && (taker == mon || !clings(mon, taker)) && !isLocked(mon.item, mon, taker);
}

/** Empties a Pokémon's hands, without using the item up. Returns what it held. */
export function removeItem(mon: Mon): Item {
  const id = <i32>mon.item;
  if (!id) return id;
  endItem(mon);
  putItem(mon, Item.None);
  tell(mon, Hook.ItemUsed, mon);
  return id;
}

/** Lets an item act as if it had just been gained. */
export function startItem(mon: Mon): void {
  const start = item(mon.liveItem).handler(Hook.Start);
  if (start) call_indirect<void>(start, mon);
}

/** Gives a Pokémon an item, which takes effect at once. */
export function setItem(mon: Mon, id: Item): bool {
  if (!mon.hp || !mon.active) return false;
  putItem(mon, id);
  const start = item(id).handler(Hook.Start);
  if (start) call_indirect<void>(start, mon);
  return true;
}

/** A thief with empty hands, who must still be standing, gets the victim's item. Returns whether it did. */
export function stealItem(victim: Mon, thief: Mon, cause: Cause): bool {
  // Only a move minds whether the item is bound to the thief as well.
  const allowed = canTake(victim, thief) && !(isMove(cause) && isLocked(victim.item, thief, victim));
  if (!allowed || !thief.hp || !thief.active) return false;
  const loot = removeItem(victim);
  emitSilent(EventKind.EndItem, victim, byItem(loot), 0, cause);
  emit(EventKind.Item, thief, byItem(loot), 0, cause, victim);
  return setItem(thief, loot);
}

/** Gives a Pokémon the item that `loser`, which may be itself, last used up. */
export function recoverItem(mon: Mon, loser: Mon, cause: Cause): void {
  const id = loser.lastItem;
  loser.lastItem = <u16>Item.None;
  emit(EventKind.Item, mon, byItem(id), 0, cause);
  setItem(mon, id);
}

/** Moves an item to a Pokémon with empty hands, as part of something that is announced otherwise or not at all. */
export function handOver(giver: Mon, taker: Mon, cause: Cause): void {
  const id = removeItem(giver);
  emitSilent(EventKind.EndItem, giver, byItem(id), 0, cause);
  if (taker.hp && taker.active) emitSilent(EventKind.Item, taker, byItem(id), 0, cause);
  setItem(taker, id);
}
