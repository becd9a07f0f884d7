// Items from a trainer's bag. The wrapper writes each side's bag into the state, as rows of data.

import { byOther } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { boost } from '../mechanics/boosts';
import { percentOf, restoreHp } from '../mechanics/health';
import { addSideCondition } from '../mechanics/sides';
import { cure } from '../mechanics/status';
import { addVolatile, removeVolatile } from '../mechanics/volatiles';
import { Stages, capped } from '../stages';
import { STATE } from '../state/block';
import { BAGS_OFFSET, BAG_CAPACITY, BAG_ITEM_SIZE } from '../state/layout';
import { Mon } from '../state/mon';
import { Other, Volatile } from '../terms';
import { revive } from '../turn/revival';
import { CURES_CONFUSION } from './codes';
import { canThrowBall, isInTheWild, leaveBattle, throwBall } from './wild';

@unmanaged
export class BagItem {
  boosts: Stages;
  /** A bit for each `Status`, and `CURES_CONFUSION`. */
  cures: u32;
  count: u16;
  heal: u16;
  healPercent: u8;
  /** The percent of its HP with which a fainted Pokémon comes back. */
  revive: u8;
  /** For one move or, with `everyMove`, for each. */
  pp: u8;
  everyMove: bool;
  volatile: u8;
  sideCondition: u8;
  escapes: bool;
  ball: bool;

  @inline get needsMove(): bool {
    return this.pp != 0 && !this.everyMove;
  }
  /** Otherwise it is for the side, or for the battle. */
  get needsTarget(): bool {
    return (this.boosts | this.cures | this.heal | this.healPercent | this.revive | this.pp | this.volatile) != 0;
  }
}

if (offsetof<BagItem>() > <usize>BAG_ITEM_SIZE) ERROR('Raise BAG_ITEM_SIZE');

export function bagItemAt(side: i32, place: i32): BagItem {
  return changetype<BagItem>(STATE + BAGS_OFFSET + (side * BAG_CAPACITY + place) * BAG_ITEM_SIZE);
}

// Whether each part of an item has anything to do.

function curesStatus(item: BagItem, mon: Mon): bool {
  return mon.status != 0 && ((item.cures >> (<u32>mon.status)) & 1) != 0;
}
function curesConfusion(item: BagItem, mon: Mon): bool {
  return (item.cures & CURES_CONFUSION) != 0 && mon.is(Volatile.Confusion);
}
function heals(item: BagItem, mon: Mon): bool {
  return (item.heal != 0 || item.healPercent != 0) && mon.hp < mon.maxHp;
}
function boosts(item: BagItem, mon: Mon): bool {
  return mon.active && capped(mon.boosts, item.boosts) != 0;
}
function addsVolatile(item: BagItem, mon: Mon): bool {
  return mon.active && item.volatile != 0 && !mon.is(item.volatile);
}

/** A bit for each move slot that gains PP. */
function refilledSlots(item: BagItem, mon: Mon, moveSlot: i32): i32 {
  let slots = 0;
  for (let slot = 0; slot < 4 && item.pp; slot++) {
    if ((item.everyMove || slot == moveSlot) && mon.pp(slot) < mon.maxPp(slot)) slots |= 1 << slot;
  }
  return slots;
}

/** As in the games, an item that would do nothing cannot be chosen. */
export function isUseful(item: BagItem, user: Mon, target: Mon, moveSlot: i32): bool {
  if (!item.count) return false;
  if (item.ball) return canThrowBall(user);
  if (item.escapes) return isInTheWild(user);
  if (item.sideCondition && !user.side.has(item.sideCondition)) return true;
  if (!target.hp) return item.revive != 0;
  return (
    heals(item, target) ||
    curesStatus(item, target) ||
    curesConfusion(item, target) ||
    refilledSlots(item, target, moveSlot) != 0 ||
    boosts(item, target) ||
    addsVolatile(item, target)
  );
}

/** One that has nothing left to do when its time comes stays in the bag. */
export function useBagItem(user: Mon, place: i32, target: Mon, moveSlot: i32): void {
  const item = bagItemAt(user.sideIndex, place),
    useful = isUseful(item, user, target, moveSlot);
  emit(useful ? EventKind.BagItem : EventKind.BagItemKept, item.needsTarget ? target : user, 0, place);
  if (!useful) return;
  item.count--;
  if (item.ball) return throwBall();
  if (item.escapes) return leaveBattle(user);
  if (item.sideCondition) addSideCondition(user.side, item.sideCondition, user);
  if (target.hp) treat(item, target, moveSlot);
  else if (item.revive) revive(target, (target.maxHp * <i32>item.revive) / 100, byOther(Other.Bag));
}

function treat(item: BagItem, mon: Mon, moveSlot: i32): void {
  const cause = byOther(Other.Bag);
  if (heals(item, mon))
    emit(
      EventKind.Heal,
      mon,
      0,
      restoreHp(mon, max(<i32>item.heal + percentOf(mon.maxHp, item.healPercent), 1)),
      cause,
    );
  if (curesStatus(item, mon)) cure(mon, cause);
  if (curesConfusion(item, mon)) removeVolatile(mon, Volatile.Confusion);
  for (let rest = refilledSlots(item, mon, moveSlot); rest; rest &= rest - 1)
    mon.setPp(ctz(rest), min(mon.pp(ctz(rest)) + <i32>item.pp, mon.maxPp(ctz(rest))));
  if (boosts(item, mon)) boost(mon, item.boosts, mon, cause);
  if (addsVolatile(item, mon)) addVolatile(mon, item.volatile, mon, cause);
}

/** How much a use of an item must say: 0 for nothing, 1 for a Pokémon, and 2 for one of its moves as well. */
export function bagItemAsks(side: i32, place: i32): i32 {
  const item = bagItemAt(side, place);
  return i32(item.needsTarget) + i32(item.needsMove);
}
