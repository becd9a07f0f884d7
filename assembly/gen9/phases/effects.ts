// A hit's effects: the main one on each target, then those on the user, the secondary ones, and forced switches.

import { byOther, byVolatile } from '../causes';
import { chance, intend, passes } from '../draw';
import { Purpose } from '../event-kinds';
import { Hit, afterFirst } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { hasUnbrokenTrait, noteBlock, tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook, hasHook, reasonNoted, runMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { boost } from '../mechanics/boosts';
import { markDragged, markExit } from '../mechanics/departures';
import { knockOut } from '../mechanics/faint';
import { setTerrain, setWeather, startField } from '../mechanics/field';
import { heal, percentOf } from '../mechanics/health';
import { addSideCondition } from '../mechanics/sides';
import { inflict } from '../mechanics/status';
import { canBeDragged, canForceOut, hasBench } from '../mechanics/switching';
import { addVolatile } from '../mechanics/volatiles';
import { Mon, NOBODY, bit } from '../state/mon';
import { Exit, Flag, Other, Roll, SideCondition, Volatile } from '../terms';
import { NO_DAMAGE } from './damage';
import { fail, playOutFailure, punishContact } from './failures';
import { makesContact } from './reactions';
import { isForField } from './targets';

@inline export function applyEffects(hit: Hit): void {
  const user = hit.user;
  for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) applyMainEffect(user, hit.focus(rest), hit);
  if (!hit.landing) return;
  if (hit.has(Flag.SelfSwitch) && user.hp && !user.is(Volatile.Commanded) && user.exit != Exit.RevivalBlessing)
    markExit(user, Exit.Pivot);
  if (hit.selfBoosts || hit.selfVolatile || hasHook(hit, MoveHook.Self)) applySelfEffects(user, hit);
  if (hit.hasSecondary)
    for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) applySecondaries(user, hit.focus(rest), hit);
  if (hit.has(Flag.ForceSwitch))
    for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) forceOut(user, hit.focus(rest), hit);
}

/** How the parts of an effect have gone, as bits. One that is done outweighs any that are not. */
enum Part {
  Done = 1,
  Failed = 2,
  Idle = 4,
}

@inline function partOf(done: bool): Part {
  return done ? Part.Done : Part.Failed;
}

@inline function hasParts(hit: Hit): bool {
  // The eight bytes from `heal` to `field`.
  const conditions = load<u64>(changetype<usize>(hit), offsetof<Hit>('heal'));
  return (
    (hit.boosts |
      conditions |
      (hit.flags & bit(Flag.ForceSwitch)) |
      (hit.hooks & ((1 << MoveHook.Hit) | (1 << MoveHook.Attempt)))) !=
    0
  );
}

function applyParts(user: Mon, target: Mon, hit: Hit): i32 {
  const cause = hit.cause;
  let parts = 0;
  if (hit.boosts) parts |= partOf(boost(target, hit.boosts, user, cause));
  if (hit.heal && !heal(target, percentOf(target.maxHp, hit.heal), user, cause)) return Part.Failed;
  if (hit.status && !inflict(target, hit.status, user, cause)) return Part.Failed;
  if (hit.heal | hit.status) parts |= Part.Done;
  if (hit.volatile) parts |= partOf(addVolatile(target, hit.volatile, user, cause));
  if (hit.sideCondition) parts |= partOf(addSideCondition(target.side, hit.sideCondition, user));
  if (hit.weather) parts |= partOf(setWeather(hit.weather, user, cause));
  if (hit.terrain) parts |= partOf(setTerrain(hit.terrain, user, cause));
  if (hit.field) parts |= partOf(startField(hit.field, user));
  if (hit.has(Flag.ForceSwitch)) parts |= partOf(canForceOut(user, target));
  if (hasHook(hit, MoveHook.Hit)) {
    runMoveHook(hit, MoveHook.Hit);
    parts |= Part.Done;
  }
  if (hasHook(hit, MoveHook.Attempt)) {
    noteBlock(NOBODY, 0);
    const flag = askMoveHook(hit, MoveHook.Attempt);
    parts |= flag == HitFlag.Idle ? Part.Idle : partOf(flag == HitFlag.Success);
  }
  return parts;
}

@inline function applyMainEffect(user: Mon, target: Mon, hit: Hit): void {
  let parts = 0;
  if (!hit.strike.substitute) {
    if (hasParts(hit)) parts = applyParts(user, target, hit);
    tellConditions(target, ConditionHook.Struck, hit);
    if (hit.pierced && hit.zBase && target.is(Volatile.Protect) && makesContact(hit)) punishContact(user, target);
    if (!isForField(hit.reach)) tell(target, Hook.Struck, hit);
  }
  if (hit.has(Flag.Sacrifices)) knockOut(user);
  if (hit.strike.damage != NO_DAMAGE) return;
  if (hit.has(Flag.SelfSwitch)) parts |= partOf(hasBench(user) && !user.is(Volatile.Commanded));
  if (parts && !(parts & Part.Done))
    findNothingToDo(hit, target, parts & Part.Failed ? HitFlag.NoEffect : HitFlag.Idle);
}

function findNothingToDo(hit: Hit, target: Mon, flag: HitFlag): void {
  fail(hit, flag);
  const reason = hasHook(hit, MoveHook.Attempt) ? reasonNoted() : hit.heal ? byOther(Other.Heal) : 0;
  playOutFailure(hit, target, hit.status && target.status ? HitFlag.AlreadyAffected : flag, reason, NOBODY, true);
}

/** Serene Grace and the rainbow each double a chance. */
function boostedChance(percent: i32, user: Mon, hit: Hit): i32 {
  return percent << (<i32>hit.doubledChances + <i32>user.side.has(SideCondition.WaterPledge));
}

function applySelfEffects(user: Mon, hit: Hit): void {
  if (
    hit.selfBoosts &&
    !hit.has(Flag.BoostsAfterHits) &&
    (!hit.selfChance || chance(boostedChance(hit.selfChance, user, hit), 100, Purpose.SecondaryEffect, user, hit.cause))
  ) {
    boost(user, hit.selfBoosts, user, hit.cause);
  }
  if (hit.selfVolatile) addVolatile(user, hit.selfVolatile, user, hit.cause);
  runMoveHook(hit, MoveHook.Self);
}

function applySecondaries(user: Mon, target: Mon, hit: Hit): void {
  const cause = hit.cause,
    onSelf = hit.has(Flag.SecondaryOnSelf);
  const exposed = target.hp && !hit.strike.substitute && !hasUnbrokenTrait(target, Trait.IgnoresSecondaries);
  intend(Purpose.SecondaryEffect, target, cause);
  if ((exposed || onSelf) && passes(Roll.Sec, boostedChance(hit.secondaryChance, user, hit), 100, hit.key)) {
    hit.strike.secondaryLanded = true;
    if (hit.secondaryBoosts) boost(onSelf ? user : target, hit.secondaryBoosts, user, cause);
    if (hit.secondaryStatus) inflict(target, hit.secondaryStatus, user, cause);
    if (hit.secondaryVolatile) addVolatile(target, hit.secondaryVolatile, user, cause);
    runMoveHook(hit, MoveHook.Secondary);
  }
  // The two doublings do not stack for a flinch.
  const flinchChance = min(boostedChance(hit.flinchChance, user, hit), 2 * <i32>hit.flinchChance);
  intend(Purpose.SecondaryEffect, target, byVolatile(Volatile.Flinch));
  if (exposed && passes(Roll.Sec, flinchChance, 100, hit.key)) addVolatile(target, Volatile.Flinch, user, cause);
}

function forceOut(user: Mon, target: Mon, hit: Hit): void {
  if (hit.strike.substitute || !target.hp || !user.hp || !canForceOut(user, target)) return;
  if (canBeDragged(target)) markDragged(target);
  else if (hit.isStatus && target.is(Volatile.Commanded)) findNothingToDo(hit, target, HitFlag.NoEffect);
}
