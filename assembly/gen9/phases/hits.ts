// Who is hit, and how often.

import { idOf, isMove } from '../causes';
import { moveData } from '../data/tables.generated';
import { drawBand, intend, pick } from '../draw';
import { EventKind, EventPhase, Purpose } from '../event-kinds';
import { emit, enterPhase, recording } from '../events';
import { Hit, afterFirst } from '../hit';
import { revise, tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, runMoveHook } from '../hooks/move';
import { update } from '../hooks/update';
import { GUARDS, removeSideConditions } from '../mechanics/sides';
import { dropVolatile } from '../mechanics/volatiles';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Flag, Roll, Status, Volatile } from '../terms';
import { hitsAgain } from './accuracy';
import { applyDamage } from './apply-damage';
import { meetsSubstitute } from './category3';
import { NO_DAMAGE, workOutDamage } from './damage';
import { dartLanding, isDarts, showDart } from './dragon-darts';
import { isForField } from './targets';

function twoToFive(hit: Hit): i32 {
  intend(Purpose.NumberOfHits, hit.user, hit.cause);
  return 2 + drawBand(Roll.Pick, 20, 7, 14, 17);
}

/** The most hits that the move will make. */
@inline export function countHits(hit: Hit): i32 {
  if (!hit.live) return 0;
  if (!hit.maxHits) return 1;
  const least = <i32>hit.minHits,
    most = <i32>hit.maxHits;
  const hits =
    least == 2 && most == 5
      ? twoToFive(hit)
      : least + pick(most - least + 1, Purpose.NumberOfHits, hit.user, hit.cause);
  return revise(hits, hit.user, Hook.HitCount, hit);
}

function breakProtection(hit: Hit, target: Mon): void {
  if (!removeSideConditions(target.side, GUARDS) && !target.is(Volatile.Protect)) return;
  dropVolatile(target, Volatile.Protect);
  dropVolatile(target, Volatile.Stall);
  emit(EventKind.Activate, target, hit.cause);
}

function canContinue(hit: Hit): bool {
  const sleepUsable =
    hit.has(Flag.SleepUsable) || (isMove(hit.caller) && moveData(idOf(hit.caller)).has(Flag.SleepUsable));
  if (hit.user.status == Status.Slp && !sleepUsable) return false;
  for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) if (hit.focus(rest).hp) return true;
  return false;
}

/** Sets out the next hit, or returns false if there is none. */
@inline export function beginHit(hit: Hit): bool {
  if (hit.number && !canContinue(hit)) return false;
  hit.number++;
  hit.landing = hit.split ? <u8>dartLanding(hit) : hit.live;
  const first = hit.focus(hit.landing);
  if (hit.number > 1 && hit.has(Flag.MultiAccuracy) && !hitsAgain(hit, first)) {
    hit.number--;
    return false;
  }
  if (recording && isDarts(hit)) showDart(hit, first);
  runMoveHook(hit, MoveHook.BeforeHit);

  let substitutes = 0;
  for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest),
      strike = hit.strike;
    if (hit.has(Flag.BreaksProtect)) breakProtection(hit, target);
    strike.damage = NO_DAMAGE;
    strike.settled = false;
    if (hit.isStatus) continue;
    tell(hit.user, Hook.BeforeHit, hit);
    strike.substitute = false;
    if (!meetsSubstitute(hit, target)) continue;
    strike.substitute = true;
    substitutes |= rest & -rest;
  }
  if (substitutes && battle.follows(Rule.SubstituteDamageFirst)) {
    enterPhase(EventPhase.Damage);
    workOutDamage(hit, substitutes);
    enterPhase(EventPhase.Impact);
    applyDamage(hit, substitutes);
  }
  return true;
}

/** Returns whether another hit may follow. */
@inline export function endHit(hit: Hit): bool {
  if (!hit.live) return false;
  for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) {
    const strike = hit.firstOf(rest);
    if (!strike.substitute) hit.totalDamage += max(strike.damage, 0);
  }
  runMoveHook(hit, MoveHook.EndHit);
  if (!isForField(hit.reach)) update();
  return hit.user.hp != 0 || popcnt(<i32>hit.live) > 1;
}
