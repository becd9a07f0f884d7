// What keeps a status, a condition or a stat drop from a Pokémon. These only answer, and leave the reason in `scratch.blockedBy`.

import { Cause, byAbility, byOther, bySideCondition, byTerrain, byVolatile, isMove } from '../causes';
import { Ability, Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { HitFlag } from '../hit-flags';
import { hasTrait, hasUnbrokenTrait, isGuarded, noteBlock } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { Trait } from '../hooks/trait';
import { scratch } from '../scratch';
import { battle } from '../state/battle';
import { customStatus, isCustomStatus } from '../state/custom-status';
import { actives, first } from '../state/lineup';
import { Mon, NOBODY } from '../state/mon';
import { Other, SideCondition, Status, Terrain, Volatile } from '../terms';
import { isSunnyFor, onTerrain } from './field';

function blocked(flag: HitFlag, by: Cause): HitFlag {
  noteBlock(NOBODY, by);
  return flag;
}

/** Whether a screen of the target's side, such as Safeguard or Mist, stands between it and this source. */
export function isScreened(target: Mon, screen: SideCondition, source: Mon, cause: Cause): bool {
  if (!target.side.has(screen) || source == target || !source.exists) return false;
  return !(isMove(cause) && scratch.hit.infiltrates && !target.isAllyOf(source));
}

export function isImmuneToPowder(mon: Mon): bool {
  return mon.hasType(Type.Grass) || hasUnbrokenTrait(mon, Trait.IgnoresPowder);
}

function isImmuneByType(mon: Mon, status: Status, source: Mon): bool {
  if (isCustomStatus(status)) return (customStatus(status).immuneTypes & mon.typeMask) != 0;
  if (status == Status.Brn) return mon.hasType(Type.Fire);
  if (status == Status.Par) return mon.hasType(Type.Electric);
  if (status == Status.Frz) return mon.hasType(Type.Ice);
  return (
    status != Status.Slp &&
    !hasTrait(source, Trait.PoisonsAnyType) &&
    (mon.hasType(Type.Poison) || mon.hasType(Type.Steel))
  );
}

function isUproar(): bool {
  for (let rest = actives(); rest; rest >>= 8) if (first(rest).hp && first(rest).is(Volatile.Uproar)) return true;
  return false;
}

function breaksSleepClause(target: Mon, source: Mon): bool {
  if (!battle.sleepClause || source.isAllyOf(target)) return false;
  for (let position = 0; position < <i32>target.side.size; position++) {
    const member = target.side.member(position);
    if (member.hp && member.status == Status.Slp && member.sleptByFoe) return true;
  }
  return false;
}

/** Leaves out whether the target has a status already. */
export function statusBlock(target: Mon, status: Status, source: Mon, cause: Cause): HitFlag {
  const sleep = status == Status.Slp;
  if (isImmuneByType(target, status, source)) return blocked(HitFlag.StatusImmunity, 0);
  if (status == Status.Frz && isSunnyFor(target)) return blocked(HitFlag.FieldProtection, 0);
  if (sleep && isUproar()) return blocked(HitFlag.FieldProtection, byVolatile(Volatile.Uproar));
  if (cause != byVolatile(Volatile.Yawn) && isScreened(target, SideCondition.Safeguard, source, cause)) {
    return blocked(HitFlag.FieldProtection, bySideCondition(SideCondition.Safeguard));
  }
  if (onTerrain(target, Terrain.MistyTerrain) || (sleep && onTerrain(target, Terrain.ElectricTerrain))) {
    return blocked(HitFlag.FieldProtection, byTerrain(battle.terrain));
  }
  if (isGuarded(Hook.BlocksStatus, target, status, source, cause)) return HitFlag.EffectBlocked;
  return sleep && breaksSleepClause(target, source)
    ? blocked(HitFlag.FieldProtection, byOther(Other.SleepClause))
    : HitFlag.Success;
}

/** Leaves out whether the target has the condition already. */
export function volatileBlock(target: Mon, volatile: Volatile, source: Mon, cause: Cause): HitFlag {
  if (volatile == Volatile.Confusion || volatile == Volatile.Yawn) {
    if (isScreened(target, SideCondition.Safeguard, source, cause))
      return blocked(HitFlag.FieldProtection, bySideCondition(SideCondition.Safeguard));
    const terrain = volatile == Volatile.Yawn ? Terrain.ElectricTerrain : Terrain.MistyTerrain;
    if (onTerrain(target, terrain)) return blocked(HitFlag.FieldProtection, byTerrain(terrain));
  }
  if (volatile == Volatile.Trapped && target.hasType(Type.Ghost)) return blocked(HitFlag.StatusImmunity, 0);
  if (volatile == Volatile.Flinch && target.is(Volatile.FocusPunch)) return blocked(HitFlag.EffectBlocked, 0);
  return isGuarded(Hook.BlocksVolatile, target, volatile, source, cause) ? HitFlag.EffectBlocked : HitFlag.Success;
}

/** Says what protected a Pokémon. */
export function announceProtection(target: Mon, flag: HitFlag, by: Cause, holder: Mon): void {
  if (flag == HitFlag.FieldProtection && by) emit(EventKind.Activate, target, by);
  else if (holder.exists && holder != target) emit(EventKind.Block, target, by, 0, 0, holder);
  else emit(EventKind.Immune, target, 0, 0, by);
}

/** The same for the last answer, if a status move was the cause or Aroma Veil the guard. The rest are blocked in silence. */
export function announceBlock(target: Mon, flag: HitFlag, cause: Cause): void {
  if (isMove(cause) && (scratch.hit.isStatus || scratch.blockedBy == byAbility(Ability.AromaVeil)))
    announceProtection(target, flag, scratch.blockedBy, scratch.blocker);
  else if (scratch.blockedBy == byOther(Other.SleepClause)) emitAside(EventKind.Activate, target, scratch.blockedBy);
}
