// Flags the targets that a move fails against, and later shows each failure and plays out what follows from it.

import { byOther, bySideCondition, byStat, byStatus, byVolatile, kindOf } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit, afterFirst } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { ask, noteBlock, tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, move } from '../hooks/move';
import { announceGuardedStats, tellLimits } from '../mechanics/boosts';
import { announceProtection } from '../mechanics/protection';
import { scratch } from '../scratch';
import { firstStat, only, stageOf } from '../stages';
import { Mon, NOBODY } from '../state/mon';
import { CauseKind, Flag, Other, SideCondition, Volatile } from '../terms';
import { dartsShowFailure } from './dragon-darts';
import { makesContact } from './reactions';
import { callMove } from './resolve';

export type TargetCheck = (hit: Hit, target: Mon) => HitFlag;

/** Flags the current target, keeping the reason in `blockedBy`. */
export function fail(hit: Hit, flag: HitFlag): void {
  const strike = hit.strike,
    mask = hit.strikeBit;
  strike.flag = <u8>flag;
  strike.blockerId = scratch.blocker.id;
  strike.blockedBy = scratch.blockedBy;
  hit.failures |= <u16>((ctz(mask) + 1) << (4 * (<i32>hit.targetCount - popcnt(<i32>hit.live))));
  hit.live &= <u8>~mask;
  hit.landing &= <u8>~mask;
}

/** Makes one check of every target that is left. */
export function checkEach(hit: Hit, check: TargetCheck): void {
  for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) {
    noteBlock(NOBODY, 0);
    const flag = check(hit, hit.focus(rest));
    if (flag) fail(hit, flag);
  }
}

export function announceFailures(hit: Hit): void {
  for (let rest = <i32>hit.failures; rest; rest >>= 4) {
    const target = hit.focus(1 << ((rest & 15) - 1)),
      strike = hit.strike;
    playOutFailure(
      hit,
      target,
      strike.flag,
      strike.blockedBy,
      strike.blocker,
      !hit.has(Flag.SmartTarget) || dartsShowFailure(hit),
    );
  }
}

export function playOutFailure(hit: Hit, target: Mon, flag: HitFlag, by: i32, holder: Mon, shown: bool): void {
  const user = hit.user;
  if (flag == HitFlag.Bounced) {
    callMove(hit.id, holder, hit, by, user);
    return;
  }
  if (flag == HitFlag.AbilityImmunity && ask(target, Hook.Absorb, hit)) return;
  if (shown) show(hit, target, flag, by, holder);
  if (flag == HitFlag.Missed) tell(user, Hook.Missed, hit);
  if (
    flag == HitFlag.Protected ||
    flag == HitFlag.QuickGuard ||
    flag == HitFlag.WideGuard ||
    flag == HitFlag.MatBlock
  ) {
    tellConditions(user, ConditionHook.Blocked, hit);
    if (flag == HitFlag.Protected && makesContact(hit)) punishContact(user, target);
  }
}

function show(hit: Hit, target: Mon, flag: HitFlag, by: i32, holder: Mon): void {
  switch (flag) {
    case HitFlag.Commander:
    case HitFlag.SemiInvulnerable:
    case HitFlag.Missed:
      return emit(EventKind.Miss, hit.user, 0, 0, 0, target);
    case HitFlag.QuickGuard:
      return emit(EventKind.Activate, target, bySideCondition(SideCondition.QuickGuard));
    case HitFlag.WideGuard:
      return emit(EventKind.Activate, target, bySideCondition(SideCondition.WideGuard));
    case HitFlag.CraftyShield:
      return emit(EventKind.Activate, target, bySideCondition(SideCondition.CraftyShield));
    case HitFlag.MatBlock:
      return emit(EventKind.Activate, target, bySideCondition(SideCondition.MatBlock), hit.cause);
    case HitFlag.Charging:
      return emit(EventKind.Prepare, hit.user, hit.cause, 0, 0, target);
    case HitFlag.TooHeavy:
      return emit(EventKind.Fail, target, hit.cause);
    case HitFlag.Protected:
      return emit(EventKind.Activate, target, byVolatile(Volatile.Protect));
    case HitFlag.PsychicTerrain:
    case HitFlag.ItemImmunity:
      return emit(EventKind.Activate, target, by);
    case HitFlag.AlreadyAffected:
      return <i32>target.status == hit.status && hit.status
        ? emit(EventKind.Fail, target, byStatus(hit.status))
        : emit(EventKind.Fail, hit.user);
    case HitFlag.StatAtLimit:
      emit(
        stageOf(hit.boosts, firstStat(hit.boosts)) > 0 ? EventKind.Boost : EventKind.Unboost,
        target,
        byStat(firstStat(hit.boosts)),
        0,
        hit.cause,
      );
      return tellLimits(target, hit.boosts & ~only(firstStat(hit.boosts)), hit.cause);
    case HitFlag.MoveImmunity:
      return emit(EventKind.Immune, target, 0, i32(hit.has(Flag.Ohko)));
    case HitFlag.StatsGuarded:
      return announceGuardedStats(target, by, holder);
    case HitFlag.SubstituteGuardsStats:
    case HitFlag.Substitute:
    case HitFlag.NoEffect:
    case HitFlag.Idle:
      return emit(
        EventKind.Fail,
        by == byOther(Other.Heal) ? target : hit.user,
        kindOf(by) == CauseKind.Other ? by : 0,
        flag,
      );
    default:
      return announceProtection(target, flag, by, holder);
  }
}

export function punishContact(user: Mon, shielded: Mon): void {
  const punish = move(shielded.protectMove).handler(MoveHook.Touched);
  if (punish) call_indirect<void>(punish, shielded, user);
}
