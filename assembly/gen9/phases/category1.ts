// Category 1: PP is spent, but the whole move is cancelled before Protean acts.

import { byOther, byWeather } from '../causes';
import { Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { askConditions } from '../hooks/condition-dispatch';
import { hasFieldRules } from '../hooks/custom-field';
import { askAll, hasTrait, noteBlock, tell } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook, reasonNoted, runMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { knockOut } from '../mechanics/faint';
import { isPrimal, weather } from '../mechanics/field';
import { useItem } from '../mechanics/items';
import { addVolatile } from '../mechanics/volatiles';
import { Rule } from '../rules';
import { scratch } from '../scratch';
import { anyOlderVolatiles, battle } from '../state/battle';
import { Mon, NOBODY, bit } from '../state/mon';
import { Flag, Hiding, Other, Volatile, Weather } from '../terms';
import { stoppedByField } from './field-rules';
import { offerToSnatchers } from './snatch';
import { noTargetFlag } from './targets';

@inline export function passesCategory1(hit: Hit): bool {
  return isUnconditional(hit) || makeChecks(hit);
}

/** True only if nothing in this phase could apply, which is usual. */
@inline function isUnconditional(hit: Hit): bool {
  const own = hit.hooks & ((1 << MoveHook.EarlyTry) | (1 << MoveHook.Try) | (1 << MoveHook.Prepare));
  const others = battle.hooks & (bit(Hook.CancelsMove) | bit(Hook.TryMove) | bit(Hook.PrepareHit));
  return (
    !(
      (<u64>own) |
      others |
      hit.user.moreVolatiles |
      (hit.flags & (bit(Flag.Charge) | bit(Flag.Explodes) | bit(Flag.Snatch)))
    ) &&
    hit.live != 0 &&
    !isPrimal(battle.weather) &&
    !hasFieldRules(hit, Moment.Cancel)
  );
}

function makeChecks(hit: Hit): bool {
  const user = hit.user;
  let flag = cancellation(user, hit);
  if (flag) {
    hit.paid = true;
  } else {
    tell(user, Hook.TryMove, hit);
    if (hit.has(Flag.Explodes)) knockOut(user);
    flag = hit.live ? preparation(hit) : noTargetFlag(hit);
    if (!flag || (!hit.live && !battle.follows(Rule.ProteanNeedsTarget))) tell(user, Hook.PrepareHit, hit);
    if (!flag && hit.has(Flag.Snatch) && anyOlderVolatiles()) flag = offerToSnatchers(hit);
    if (!hit.live) emit(EventKind.Fail, user, byOther(Other.NoTarget));
  }
  hit.stopped = <u8>flag;
  return !flag;
}

@inline function cancellation(user: Mon, hit: Hit): HitFlag {
  const chargesFirst = battle.follows(Rule.ChargeBeforeCancelling);
  return (
    ownCheck(hit, MoveHook.EarlyTry) ||
    (hit.has(Flag.Charge) && chargesFirst ? charge(user, hit) : HitFlag.Success) ||
    (isPrimal(battle.weather) ? primalWeather(user, hit) : HitFlag.Success) ||
    stoppedByField(hit) ||
    (battle.follows(Rule.OwnConditionsBeforeAbilities) && hit.live ? ownCheck(hit, MoveHook.Try) : HitFlag.Success) ||
    cancellingAbility(user, hit) ||
    askConditions(user, ConditionHook.CancelsMove, hit) ||
    (hit.has(Flag.Charge) && !chargesFirst ? charge(user, hit) : HitFlag.Success)
  );
}

@inline function preparation(hit: Hit): HitFlag {
  hit.focus(1);
  return (
    (battle.follows(Rule.OwnConditionsBeforeAbilities) ? HitFlag.Success : ownCheck(hit, MoveHook.Try)) ||
    ownCheck(hit, MoveHook.Prepare)
  );
}

@inline function ownCheck(hit: Hit, hook: MoveHook): HitFlag {
  noteBlock(NOBODY, 0);
  const flag = askMoveHook(hit, hook);
  if (flag && flag != HitFlag.Foreseen && flag != HitFlag.Waiting) emit(EventKind.Fail, hit.user, reasonNoted(), flag);
  return flag;
}

function primalWeather(user: Mon, hit: Hit): HitFlag {
  const kind = weather();
  const quenched =
    (kind == Weather.PrimordialSea && hit.type == Type.Fire) ||
    (kind == Weather.DesolateLand && hit.type == Type.Water);
  if (!quenched || hit.isStatus) return HitFlag.Success;
  emit(EventKind.Fail, user, hit.cause, 0, byWeather(kind));
  return HitFlag.PrimalWeather;
}

@inline function cancellingAbility(user: Mon, hit: Hit): HitFlag {
  const flag = askAll(Hook.CancelsMove, hit);
  if (flag) emit(EventKind.Cant, scratch.blocker, hit.cause, 0, scratch.blockedBy, user);
  return flag;
}

/** Either turn of a two-turn move. */
function charge(user: Mon, hit: Hit): HitFlag {
  if (user.charged && <i32>user.chargingMove == hit.id) {
    user.charged = false;
    user.hiding = <u8>Hiding.None;
    return HitFlag.Success;
  }
  emit(EventKind.Prepare, user, hit.cause);
  runMoveHook(hit, MoveHook.Charge);
  if (askMoveHook(hit, MoveHook.StrikesAtOnce) || (hasTrait(user, Trait.SkipsCharge) && useItem(user))) {
    emitAside(EventKind.Animation, user, hit.cause, 0, 0, hit.target);
    return HitFlag.Success;
  }
  if (addVolatile(user, Volatile.TwoTurnMove, hit.target, hit.cause)) {
    user.chargeAim = hit.caller ? hit.target.slot : user.lastAim;
    tell(user, Hook.PrepareHit, hit);
  }
  return HitFlag.Charging;
}
