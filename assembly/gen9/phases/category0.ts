// Category 0: the user cannot act, and spends no PP.

import { Cause, byField, byOther, byStatus, byVolatile } from '../causes';
import { Move } from '../data/ids.generated';
import { itemData } from '../data/tables.generated';
import { chance } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit } from '../events';
import { GameRule } from '../game-rules';
import { Hit, forgetHit } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { ask, hasTrait, run } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { LOCKS, facesImprison, isImprisoned } from '../mechanics/limits';
import { isAttack, spendPp } from '../mechanics/move-slots';
import { cure } from '../mechanics/status';
import { dropVolatile } from '../mechanics/volatiles';
import { Rule } from '../rules';
import { scratch } from '../scratch';
import { battle, volatilesOnField } from '../state/battle';
import { Mon, bit, monById } from '../state/mon';
import { Field, Flag, ItemFlag, Other, Outcome, Status, Volatile } from '../terms';
import { hurtInConfusion } from './confusion';
import { recordOutcome } from './outcome';
import { spendZPower } from './z-power';

function cartridgeOrder(user: Mon, hit: Hit): HitFlag {
  return (
    carried(user) ||
    recharging(user) ||
    asleepOrFrozen(user, hit) ||
    outOfPp(user, hit) ||
    stoppedBy(Hook.StopsUser, user, hit) ||
    lostFocus(user, hit) ||
    flinching(user) ||
    disabled(user, hit) ||
    forbidden(user, hit) ||
    choiceLocked(user, hit) ||
    taunted(user, hit) ||
    imprisoned(user, hit) ||
    confused(user) ||
    paralyzed(user) ||
    infatuated(user)
  );
}

function showdownOrder(user: Mon, hit: Hit): HitFlag {
  return (
    carried(user) ||
    recharging(user) ||
    asleepOrFrozen(user, hit) ||
    stoppedBy(Hook.StopsUser, user, hit) ||
    flinching(user) ||
    disabled(user, hit) ||
    forbidden(user, hit) ||
    taunted(user, hit) ||
    imprisoned(user, hit) ||
    confused(user) ||
    infatuated(user) ||
    paralyzed(user) ||
    choiceLocked(user, hit) ||
    lostFocus(user, hit) ||
    outOfPp(user, hit)
  );
}

function cannot(flag: HitFlag, user: Mon, reason: Cause, move: Cause = 0): HitFlag {
  emit(EventKind.Cant, user, move, 0, reason);
  return flag;
}

/** This does not count as an attempt to move, so that Fake Out works afterwards. */
@inline function carried(user: Mon): HitFlag {
  if (!user.is(Volatile.SkyDrop)) return HitFlag.Success;
  user.moveActions--;
  return HitFlag.Carried;
}

@inline function recharging(user: Mon): HitFlag {
  if (!user.is(Volatile.MustRecharge)) return HitFlag.Success;
  user.volatiles &= ~(bit(Volatile.MustRecharge) | bit(Volatile.Truant));
  return cannot(HitFlag.Recharging, user, byOther(Other.Recharge));
}

/** A short freeze counts its attempts to move, and ends on the third. */
function thaws(user: Mon): bool {
  return battle.plays(GameRule.ShortFreeze)
    ? ++user.statusTurns >= 3 || chance(1, 4, Purpose.Thawing, user, byStatus(Status.Frz))
    : chance(1, 5, Purpose.Thawing, user, byStatus(Status.Frz));
}

/** A move does not thaw a user that lacks what it takes to begin it, as Burn Up takes the Fire type. */
function meltsIce(hit: Hit): bool {
  return hit.has(Flag.Defrost) && askMoveHook(hit, MoveHook.EarlyTry) == HitFlag.Success;
}

function asleepOrFrozen(user: Mon, hit: Hit): HitFlag {
  if (user.status == Status.Slp) {
    const left = <i32>user.statusTurns - (hasTrait(user, Trait.WakesEarly) ? 2 : 1);
    user.statusTurns = <u8>max(left, 0);
    if (left <= 0) cure(user);
    else return cannot(hit.has(Flag.SleepUsable) ? HitFlag.Success : HitFlag.Asleep, user, byStatus(Status.Slp));
  } else if (user.status == Status.Frz && !meltsIce(hit)) {
    if (thaws(user)) cure(user);
    else return cannot(HitFlag.Frozen, user, byStatus(Status.Frz));
  }
  return HitFlag.Success;
}

@inline function costsPp(user: Mon, hit: Hit): bool {
  return !hit.external && !user.isAny(LOCKS) && hit.actsAs != Move.Struggle;
}

@inline function outOfPp(user: Mon, hit: Hit): HitFlag {
  const slot = user.slotOf(hit.slotMove);
  // Outside a turn, a Pokémon may be made to use a move that it does not know.
  return (slot < 0 ? battle.residualDue : !user.pp(slot)) && costsPp(user, hit)
    ? cannot(HitFlag.NoPp, user, byOther(Other.NoPp), hit.cause)
    : HitFlag.Success;
}

@inline function stoppedBy(hook: Hook, user: Mon, hit: Hit): HitFlag {
  const flag = ask(user, hook, hit);
  return flag ? cannot(flag, user, scratch.blockedBy) : flag;
}

@inline function lostFocus(user: Mon, hit: Hit): HitFlag {
  const lost = askMoveHook(hit, MoveHook.Interrupted);
  return lost ? cannot(HitFlag.LostFocus, user, hit.cause, hit.cause) : HitFlag.Success;
}

@inline function flinching(user: Mon): HitFlag {
  if (!user.is(Volatile.Flinch)) return HitFlag.Success;
  cannot(HitFlag.Flinched, user, byVolatile(Volatile.Flinch));
  run(user, Hook.Flinch);
  return HitFlag.Flinched;
}

@inline function disabled(user: Mon, hit: Hit): HitFlag {
  const off = user.is(Volatile.Disable) && <i32>user.disabledMove == hit.id && !hit.zBase;
  return off ? cannot(HitFlag.Disabled, user, byVolatile(Volatile.Disable), hit.cause) : HitFlag.Success;
}

/** Heal Block, Gravity and Throat Chop, which also stop a called move. */
@inline export function forbidden(user: Mon, hit: Hit): HitFlag {
  if (hit.zBase) return HitFlag.Success;
  if (user.is(Volatile.HealBlock) && hit.has(Flag.Heal))
    return cannot(HitFlag.HealBlock, user, byVolatile(Volatile.HealBlock), hit.cause);
  if (battle.has(Field.Gravity) && hit.has(Flag.Gravity))
    return cannot(HitFlag.Gravity, user, byField(Field.Gravity), hit.cause);
  if (user.is(Volatile.ThroatChop) && hit.has(Flag.Sound))
    return cannot(HitFlag.ThroatChop, user, byVolatile(Volatile.ThroatChop));
  return HitFlag.Success;
}

function refused(flag: HitFlag, user: Mon, hit: Hit): HitFlag {
  emit(EventKind.Move, user, hit.cause);
  emit(EventKind.Fail, user);
  return flag;
}

@inline function choiceLocked(user: Mon, hit: Hit): HitFlag {
  if (user.is(Volatile.ChoiceLock)) {
    if (!(itemData(user.item).flags & ItemFlag.IsChoice)) dropVolatile(user, Volatile.ChoiceLock);
    else if (user.liveItem && hit.id != <i32>user.choiceMove && hit.actsAs != Move.Struggle)
      return refused(HitFlag.ChoiceLock, user, hit);
  }
  const flag = ask(user, Hook.RefusesMove, hit);
  return flag ? refused(flag, user, hit) : flag;
}

@inline function taunted(user: Mon, hit: Hit): HitFlag {
  return user.is(Volatile.Taunt) && !isAttack(hit) && !hit.zBase
    ? cannot(HitFlag.Taunted, user, byVolatile(Volatile.Taunt), hit.cause)
    : HitFlag.Success;
}

@inline function imprisoned(user: Mon, hit: Hit): HitFlag {
  return facesImprison(user) && !hit.zBase && isImprisoned(user, hit.id)
    ? cannot(HitFlag.Imprisoned, user, byVolatile(Volatile.Imprison), hit.cause)
    : HitFlag.Success;
}

@inline function confused(user: Mon): HitFlag {
  return user.is(Volatile.Confusion) && hurtInConfusion(user) ? HitFlag.Confused : HitFlag.Success;
}

@inline export function isFullyParalyzed(user: Mon): bool {
  return (
    user.status == Status.Par &&
    chance(1, battle.plays(GameRule.RareParalysis) ? 8 : 4, Purpose.FullParalysis, user, byStatus(Status.Par))
  );
}

@inline function paralyzed(user: Mon): HitFlag {
  return isFullyParalyzed(user) ? cannot(HitFlag.Paralyzed, user, byStatus(Status.Par)) : HitFlag.Success;
}

@inline function infatuated(user: Mon): HitFlag {
  if (!user.is(Volatile.Attract)) return HitFlag.Success;
  emit(EventKind.Activate, user, byVolatile(Volatile.Attract), 0, 0, monById(user.attractor));
  return chance(1, 2, Purpose.Infatuation, user, byVolatile(Volatile.Attract))
    ? cannot(HitFlag.Infatuated, user, byVolatile(Volatile.Attract))
    : HitFlag.Success;
}

function abort(user: Mon, hit: Hit, flag: HitFlag): void {
  hit.stopped = <u8>flag;
  tellConditions(user, ConditionHook.Stopped, hit);
  user.outcome = <u8>Outcome.None;
  recordOutcome(hit);
  forgetHit();
}

@lazy const HINDRANCES: u64 =
  ((<u64>1) << Volatile.MustRecharge) |
  ((<u64>1) << Volatile.FocusPunch) |
  ((<u64>1) << Volatile.Flinch) |
  ((<u64>1) << Volatile.Disable) |
  ((<u64>1) << Volatile.HealBlock) |
  ((<u64>1) << Volatile.ThroatChop) |
  ((<u64>1) << Volatile.Taunt) |
  ((<u64>1) << Volatile.Imprison) |
  ((<u64>1) << Volatile.Confusion) |
  ((<u64>1) << Volatile.Attract);
const HINDERING_STATUSES = (1 << Status.Slp) | (1 << Status.Frz) | (1 << Status.Par);

/** True only if no check could fail, which is usual. */
@inline function isUnhindered(user: Mon, hit: Hit): bool {
  if ((volatilesOnField() & HINDRANCES) | (user.hooks & (bit(Hook.StopsUser) | bit(Hook.RefusesMove)))) return false;
  if (((HINDERING_STATUSES >> (<i32>user.status)) & 1) | battle.turnsOf(Field.Gravity) | user.hiding) return false;
  const slots = user.slotsOf(hit.id);
  return slots != 0 && user.pp(ctz(slots)) != 0 && (!user.is(Volatile.ChoiceLock) || <i32>user.choiceMove == hit.id);
}

function firstFailure(user: Mon, hit: Hit): HitFlag {
  return battle.follows(Rule.CartridgeOrderBeforePp) ? cartridgeOrder(user, hit) : showdownOrder(user, hit);
}

@inline export function passesCategory0(hit: Hit): bool {
  const user = hit.user;
  if (user.moveActions < 255) user.moveActions++;
  tellConditions(user, ConditionHook.Attempt, hit);
  if (isUnhindered(user, hit)) return true;
  const flag = firstFailure(user, hit);
  if (flag) abort(user, hit, flag);
  return !flag;
}

/** Spends the PP, unless the user is locked into the move, and remembers the move as its last. */
@inline export function payPp(hit: Hit, aim: i32): void {
  if (hit.external) return;
  const user = hit.user;
  if (user.isAny(LOCKS)) hit.caller = byVolatile(Volatile.LockedMove);
  else spendPp(user, hit.slotMove, 1);
  user.lastMove = <u16>hit.id;
  user.lastAim = <u8>aim;
  if ((user.lastMoveZPowered = hit.zBase != 0)) spendZPower(hit);
}
