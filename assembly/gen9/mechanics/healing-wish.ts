// Healing Wish and Lunar Dance, once their user has fainted.

import { byMove } from '../causes';
import { Move } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { slotAt } from '../state/battle';
import { isHurt } from '../state/hp';
import { Mon } from '../state/mon';
import { Status } from '../terms';
import { restoreHp } from './health';
import { dropStatus } from './status';

function restore(mon: Mon, by: Move): void {
  dropStatus(mon, byMove(by));
  emit(EventKind.Heal, mon, 0, restoreHp(mon, mon.maxHp), byMove(by));
}

/** Healing Wish and Lunar Dance wait for a Pokémon that needs them, and the older one is offered first. */
export function grantWishes(mon: Mon): void {
  if (mon.fainted) return;
  const slot = slotAt(mon.slot);
  let hurting = isHurt(mon) || mon.status != Status.None;
  if (slot.healingWish && hurting && !(slot.lunarDance && slot.lunarDanceFirst)) {
    slot.healingWish = hurting = false;
    restore(mon, Move.HealingWish);
  }
  if (slot.lunarDance && (hurting || mon.pps != mon.maxPps)) {
    slot.lunarDance = slot.lunarDanceFirst = false;
    mon.pps = mon.maxPps;
    restore(mon, Move.LunarDance);
  }
}
