// What follows a move's last hit, its use, and the whole action.

import { Move } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit, afterFirst } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { askField } from '../hooks/custom-field';
import { Layer, anyoneListens, effectOf, handlerOf, hasTrait, runAll, tell } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, runMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { update } from '../hooks/update';
import { boost } from '../mechanics/boosts';
import { announceFaints, checkWin } from '../mechanics/faint';
import { noteHalfHp } from '../mechanics/health';
import { cure } from '../mechanics/status';
import { scratch } from '../scratch';
import { battle, sideAt } from '../state/battle';
import { bySpeed, first } from '../state/lineup';
import { Mon } from '../state/mon';
import { Flag, Status } from '../terms';
import { NO_DAMAGE } from './damage';
import { danceAlong } from './dancer';
import { crash, takeFinalRecoil } from './recoil';
import { isForField } from './targets';

@inline function sheerForceSkips(hit: Hit): bool {
  return hit.sheerForce && hasTrait(hit.user, Trait.ForgoesAftermath);
}

/** For Rage Fist, Avalanche and Metal Burst. */
@inline function noteAttack(user: Mon, target: Mon, hit: Hit): void {
  const damage = hit.strike.substitute ? 0 : hit.strike.damage;
  target.timesAttacked = <u8>min(<i32>target.timesAttacked + hit.hitsOnTarget, 255);
  if (!target.active) return;
  if (damage) target.damagedBy |= 1 << (<i32>user.id);
  if (user.isAllyOf(target)) return;
  target.earlierAttacker = select<u8>(target.earlierAttacker, target.lastAttacker, target.lastAttacker == user.id);
  target.lastAttacker = user.id;
  target.lastAttackerSlot = user.slot;
  target.lastDamage = <u16>damage;
  target.attackedThisTurn = true;
}

function answerHits(hit: Hit, reached: i32): void {
  const order = bySpeed(hit.targets);
  for (let rank = 1; rank <= 2; rank++) {
    for (let lineup = order; lineup; lineup >>= 8) {
      let rest = reached;
      while (rest && hit.focus(rest) != first(lineup)) rest = afterFirst(rest);
      const target = first(lineup),
        held = target.item;
      for (let layer = 0; rest && layer < Layer.Count; layer++) {
        // What Pickpocket has only just stolen does not answer the same hit.
        const handler = layer == Layer.Item && target.item != held ? 0 : handlerOf(target, layer, Hook.AfterHits);
        if (handler && (<i32>effectOf(target, layer).afterHitsRank || 2) == rank)
          call_indirect<void>(handler, target, hit);
      }
    }
  }
}

/** A cost such as Belly Drum's sets off Emergency Exit only if other damage this turn had left the target above half. */
@inline function afterStatusMove(hit: Hit): void {
  update();
  if (!anyoneListens(Hook.HalfHp) || isForField(hit.reach)) return;
  for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) noteHalfHp(hit.focus(rest), hit.target.hurtTo);
}

@inline export function afterHits(hit: Hit): void {
  const user = hit.user,
    split = hit.split;
  if (hit.isStatus) return afterStatusMove(hit);
  if (hit.maxHits && !split) emit(EventKind.HitCount, hit.focus(hit.live), 0, hit.number);
  takeFinalRecoil(hit);

  let reached = 0;
  for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest);
    if (hit.strike.substitute && !split) continue;
    reached |= rest & -rest;
    if (hit.strike.damage != NO_DAMAGE && target != user) noteAttack(user, target, hit);
    if (hit.has(Flag.Ohko) && !target.hp) emit(EventKind.Ohko);
  }
  update();
  if (sheerForceSkips(hit)) return;

  if (hit.has(Flag.ThawsTarget)) thawTargets(hit, reached);
  if (anyoneListens(Hook.AfterHits)) answerHits(hit, reached);
  if (anyoneListens(Hook.HalfHp)) noteHalvedTargets(hit, split);
}

function thawTargets(hit: Hit, strikes: i32): void {
  for (let rest = strikes; rest; rest = afterFirst(rest)) if (hit.focus(rest).status == Status.Frz) cure(hit.target);
}

function noteHalvedTargets(hit: Hit, split: bool): void {
  // As in Showdown, the first of two darts does not set off Emergency Exit.
  for (let rest = split ? 2 : <i32>hit.live; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest),
      damage = popcnt(<i32>hit.live) == 1 ? hit.totalDamage : hit.strike.substitute ? 0 : hit.strike.damage;
    noteHalfHp(target, <i32>target.hurtTo + damage);
  }
}

@inline export function afterUse(hit: Hit, worked: bool): void {
  const user = hit.user;
  if (hit.stopped) return;
  if (!worked) {
    if (hit.has(Flag.HasCrashDamage)) crash(hit);
    return;
  }
  if (hit.has(Flag.BoostsAfterHits)) boost(user, hit.selfBoosts, user, hit.cause);
  if (sheerForceSkips(hit)) return;
  const before = user.hp;
  hit.focus(1 << (<i32>hit.targetCount - 1));
  runMoveHook(hit, MoveHook.AfterUse);
  tell(user, Hook.AfterUse, hit);
  if (!hit.isStatus) noteHalfHp(user, before);
}

/** What follows goes by the move last begun, which may be one that this move called. */
@hot export function afterMove(hit: Hit, worked: bool): void {
  const user = hit.user,
    last = scratch.hit;
  battle.lastSuccess = <u16>(worked ? last.id : Move.None);
  if (last.user == user) runMoveHook(last, MoveHook.AfterMove);
  tellConditions(user, ConditionHook.AfterMove, last);
  runAll(Hook.AfterAnyMove);
  if (battle.fieldEffect && !last.stopped && last.live) askField(last, Moment.AfterMove);
  if (worked && last.has(Flag.Dance) && !last.external) danceAlong(last.id, user, last.target);
  if (!announceFaints() && !(sideAt(0).standing && sideAt(1).standing)) checkWin();
}
