// How the damaged targets, and then the user, answer a hit.

import { Ability, Type } from '../data/ids.generated';
import { GameRule } from '../game-rules';
import { Hit, afterFirst } from '../hit';
import { anyoneListensToAny, effectOf, handlerOf, hasTrait, Layer, listens, tell } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { hasHook, MoveHook, runMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { noteHalfHp } from '../mechanics/health';
import { cure } from '../mechanics/status';
import { battle } from '../state/battle';
import { bit, Mon } from '../state/mon';
import { Flag, Status } from '../terms';
import { NO_DAMAGE } from './damage';

const USUAL_RANK = 3;

@inline export function makesContact(hit: Hit): bool {
  return hit.has(Flag.Contact) && !hasTrait(hit.user, Trait.AvoidsContact);
}

function answerAtRank(target: Mon, hit: Hit, rank: i32): void {
  answerBy(Layer.Ability, target, hit, rank);
  answerBy(Layer.Item, target, hit, rank);
  answerBy(Layer.Custom, target, hit, rank);
}

@inline function answerBy(layer: Layer, target: Mon, hit: Hit, rank: i32): void {
  const handler = handlerOf(target, layer, Hook.HitTaken);
  if (handler && (<i32>effectOf(target, layer).hitTakenRank || USUAL_RANK) == rank)
    call_indirect<void>(handler, target, hit);
}

function followThrough(lost: Ability, hit: Hit): void {
  const handler = ability(lost).handler(Hook.HitDealt);
  if (handler && hit.user.liveAbility) call_indirect<void>(handler, hit.user, hit);
}

@inline export function react(hit: Hit): void {
  const heard = anyoneListensToAny(bit(Hook.HitTaken) | bit(Hook.HitDealt)) || hasHook(hit, MoveHook.AfterHit);
  if (heard || hit.type == Type.Fire) answerHit(hit);
}

function answerHit(hit: Hit): void {
  const user = hit.user,
    userHp = user.hp;
  let damaged = 0,
    answering = 0;
  for (let rest = <i32>hit.landing; rest; rest = afterFirst(rest)) {
    const strike = hit.firstOf(rest);
    if (strike.substitute || strike.damage == NO_DAMAGE) continue;
    damaged |= rest & -rest;
    if (listens(strike.target, Hook.HitTaken)) answering |= rest & -rest;
  }

  // An ability that Mummy is about to replace still acts on this hit.
  const ownAbility = listens(user, Hook.HitDealt) ? user.liveAbility : 0;
  for (let rank = 1; answering && rank < USUAL_RANK; rank++) {
    for (let rest = answering; rest; rest = afterFirst(rest)) answerAtRank(hit.focus(rest), hit, rank);
  }
  for (let rest = damaged; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest);
    if (target.status == Status.Frz && hit.type == Type.Fire) cure(target);
    if (answering & rest & -rest) answerAtRank(target, hit, USUAL_RANK);
    if (ownAbility && ownAbility != user.liveAbility) followThrough(ownAbility, hit);
    tell(user, Hook.HitDealt, hit);
  }
  for (
    let rest = damaged;
    rest && hasHook(hit, MoveHook.AfterHit) && (user.hp || battle.plays(GameRule.AfterHitOutlastsUser));
    rest = afterFirst(rest)
  ) {
    hit.focus(rest);
    runMoveHook(hit, MoveHook.AfterHit);
  }
  noteHalfHp(user, userHp);
}
