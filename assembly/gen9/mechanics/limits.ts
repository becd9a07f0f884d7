// What limits a Pokémon's choice: locks, moves ruled out, and traps.

import { Move, Type } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { condition, ConditionHook, conditionsWith, limitingVolatiles } from '../hooks/condition';
import { askConditions } from '../hooks/condition-dispatch';
import { ask, handlerOf, hasTrait, Layer, listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { hasHook, move, MoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { battle, monAt, volatilesOnField } from '../state/battle';
import { first, foesOf } from '../state/lineup';
import { bit, Mon, monById } from '../state/mon';
import { lowest, withoutLowest } from '../state/volatiles';
import { Field, Flag, Volatile } from '../terms';
import { slotsWithFlag, slotsWithPp, waitsForEntry } from './move-slots';

@lazy export const LOCKS: u64 =
  ((<u64>1) << Volatile.LockedMove) |
  ((<u64>1) << Volatile.TwoTurnMove) |
  ((<u64>1) << Volatile.MustRecharge) |
  ((<u64>1) << Volatile.Uproar) |
  ((<u64>1) << Volatile.Bide) |
  ((<u64>1) << Volatile.Rollout);

// A Pokémon for which both of these are false, as is usual, may switch and may use any move that has PP.

@inline export function fieldMayLimit(): bool {
  return (battle.fieldTurns | (battle.hooks & bit(Hook.Traps)) | (volatilesOnField() & bit(Volatile.Imprison))) != 0;
}

@inline export function mayLimitItself(mon: Mon): bool {
  return (mon.volatiles | mon.moreVolatiles | mon.pickySlots) != 0 || listens(mon, Hook.DisableMoves);
}

/** The move of a Pokémon that is locked in; `Move.None` if it must recharge. */
export function lockedMoveOf(mon: Mon): Move {
  if (mon.is(Volatile.TwoTurnMove)) return mon.chargingMove;
  const locks = mon.volatilesIn(conditionsWith(ConditionHook.Locks));
  return v128.any_true(locks)
    ? call_indirect<i32>(condition(lowest(locks)).handler(ConditionHook.Locks), mon)
    : Move.None;
}

@inline export function facesImprison(mon: Mon): bool {
  const foeSlot = ((<i32>mon.sideIndex) ^ 1) * 2;
  return ((monAt(foeSlot).volatiles | monAt(foeSlot + 1).volatiles) & bit(Volatile.Imprison)) != 0;
}

export function isImprisoned(mon: Mon, id: Move): bool {
  for (let rest = foesOf(mon); rest && id != Move.Struggle; rest >>= 8) {
    if (first(rest).is(Volatile.Imprison) && first(rest).slotsOf(id)) return true;
  }
  return false;
}

function selfDisabledSlots(mon: Mon): i32 {
  let slots = 0;
  for (let rest = <i32>mon.pickySlots; rest; rest &= rest - 1) {
    const id = mon.move(ctz(rest)),
      data = moveData(id);
    const untimely =
      (data.has(Flag.CantUseTwice) && <i32>mon.lastMove == id) || (waitsForEntry(data) && mon.moveActions != 0);
    if (untimely || (hasHook(data, MoveHook.Unusable) && call_indirect<bool>(move(id).handler(MoveHook.Unusable), mon)))
      slots |= rest & -rest;
  }
  return slots;
}

function effectDisabledSlots(mon: Mon): i32 {
  let slots = 0;
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, Hook.DisableMoves);
    if (handler) slots |= call_indirect<i32>(handler, mon);
  }
  return slots;
}

function imprisonedSlots(mon: Mon): i32 {
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= (<i32>isImprisoned(mon, mon.move(slot))) << slot;
  return slots;
}

function disabledSlots(mon: Mon): i32 {
  let disabled = selfDisabledSlots(mon);
  for (let rest = mon.volatilesIn(limitingVolatiles); v128.any_true(rest); rest = withoutLowest(rest)) {
    disabled |= call_indirect<i32>(condition(lowest(rest)).disableMoves, mon);
  }
  if (listens(mon, Hook.DisableMoves)) disabled |= effectDisabledSlots(mon);
  if (battle.has(Field.Gravity)) disabled |= slotsWithFlag(mon, Flag.Gravity);
  return disabled;
}

/** What a Pokémon could choose but for a foe's Imprison, which gives no sign of the moves that it seals. */
@inline export function slotsOpenlyUsable(mon: Mon): i32 {
  const reasons =
    u64(mon.isAnyIn(limitingVolatiles)) | (mon.hooks & bit(Hook.DisableMoves)) | mon.pickySlots | battle.fieldTurns;
  return slotsWithPp(mon) & ~(reasons ? disabledSlots(mon) : 0);
}

/** A bit for each move slot that a Pokémon that is not locked in may choose. */
@inline export function usableSlots(mon: Mon): i32 {
  return slotsOpenlyUsable(mon) & ~(facesImprison(mon) ? imprisonedSlots(mon) : 0);
}

@lazy const ROOTS: u64 =
  ((<u64>1) << Volatile.Trapped) | ((<u64>1) << Volatile.Ingrain) | ((<u64>1) << Volatile.NoRetreat);
@lazy const TRAPS: u64 = ROOTS | ((<u64>1) << Volatile.PartiallyTrapped) | ((<u64>1) << Volatile.Commanded);

@inline function slipsAway(mon: Mon): bool {
  return mon.hasType(Type.Ghost) || hasTrait(mon, Trait.Escapes);
}

/** By anything but a foe's ability, which gives no sign. */
export function isHeldOpenly(mon: Mon): bool {
  if (mon.is(Volatile.Commanded) || mon.is(Volatile.SkyDrop)) return true;
  if (slipsAway(mon)) return false;
  if (mon.isAny(ROOTS) || battle.has(Field.FairyLock) || askConditions(mon, ConditionHook.Holds, mon)) return true;
  return mon.is(Volatile.PartiallyTrapped) && monById(mon.binder).active;
}

function isHeld(mon: Mon): bool {
  if (isHeldOpenly(mon)) return true;
  if (slipsAway(mon)) return false;
  for (let rest = foesOf(mon); rest; rest >>= 8) if (ask(first(rest), Hook.Traps, mon)) return true;
  return false;
}

@inline export function isTrapped(mon: Mon): bool {
  return (
    ((mon.volatiles & TRAPS) | mon.moreVolatiles | battle.fieldTurns | (battle.hooks & bit(Hook.Traps))) != 0 &&
    isHeld(mon)
  );
}
