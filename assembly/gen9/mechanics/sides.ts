import { Cause, bySideCondition } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { Side } from '../state/battle';
import { bySpeed, first, standingOn } from '../state/lineup';
import { Mon, NOBODY } from '../state/mon';
import { SideCondition } from '../terms';
import { turnsFrom } from './field';

// Masks of side conditions.
export const HAZARDS =
  (1 << SideCondition.Spikes) |
  (1 << SideCondition.ToxicSpikes) |
  (1 << SideCondition.StealthRock) |
  (1 << SideCondition.StickyWeb);
export const SCREENS =
  (1 << SideCondition.Reflect) | (1 << SideCondition.LightScreen) | (1 << SideCondition.AuroraVeil);
export const GUARDS =
  (1 << SideCondition.QuickGuard) |
  (1 << SideCondition.WideGuard) |
  (1 << SideCondition.CraftyShield) |
  (1 << SideCondition.MatBlock);

@inline function isAmong(mask: i32, condition: SideCondition): bool {
  return ((mask >> condition) & 1) != 0;
}

export function maxLayers(hazard: SideCondition): i32 {
  return hazard == SideCondition.Spikes ? 3 : hazard == SideCondition.ToxicSpikes ? 2 : 1;
}

function turnsFor(condition: SideCondition, source: Mon): i32 {
  if (isAmong(SCREENS, condition)) return turnsFrom(source, bySideCondition(condition));
  if (isAmong(GUARDS, condition)) return 1;
  return condition >= SideCondition.Tailwind && condition <= SideCondition.GrassPledge ? 4 : 5;
}

/** Sets a condition's layers or turns, with no event. */
export function putSideCondition(side: Side, condition: SideCondition, count: i32): void {
  if (isAmong(HAZARDS, condition) && !side.has(condition))
    side.hazardOrder |= <u16>((<i32>condition) << (4 * popcnt((<i32>side.conditions) & HAZARDS)));
  side.conditions |= 1 << condition;
  side.setCount(condition, count);
}

/** Returns false if it is there already, with all its layers. */
export function addSideCondition(side: Side, condition: SideCondition, source: Mon): bool {
  const hazard = isAmong(HAZARDS, condition);
  if (hazard ? side.count(condition) == maxLayers(condition) : side.has(condition)) return false;
  putSideCondition(side, condition, hazard ? side.count(condition) + 1 : turnsFor(condition, source));
  if (isAmong(GUARDS, condition)) emit(EventKind.SingleTurn, source, bySideCondition(condition));
  else emit(EventKind.SideStart, NOBODY, bySideCondition(condition), side.index);
  if (condition != SideCondition.Tailwind) return true;
  for (let rest = bySpeed(standingOn(side.index)); rest; rest >>= 8)
    tell(first(rest), Hook.FieldChange, bySideCondition(condition));
  return true;
}

function withoutHazard(order: i32, hazard: SideCondition): i32 {
  return (order & 15) == hazard ? order >> 4 : (order & 15) | (withoutHazard(order >> 4, hazard) << 4);
}

/** Removes those of a mask of conditions that are there. Returns whether any was. */
export function removeSideConditions(side: Side, mask: i32, cause: Cause = 0, source: Mon = NOBODY): bool {
  const present = (<i32>side.conditions) & mask;
  for (let rest = present; rest; rest &= rest - 1) {
    const condition = ctz(rest);
    if (isAmong(HAZARDS, condition)) side.hazardOrder = <u16>withoutHazard(side.hazardOrder, condition);
    side.setCount(condition, 0);
    if (!isAmong(GUARDS, condition))
      emit(EventKind.SideEnd, NOBODY, bySideCondition(condition), side.index, cause, source);
  }
  side.conditions &= ~mask;
  return present != 0;
}
