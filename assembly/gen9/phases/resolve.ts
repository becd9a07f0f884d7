// The move resolver. Each phase finishes for all targets before the next begins.

import { Cause, byVolatile } from '../causes';
import { Move } from '../data/ids.generated';
import { isBranching } from '../draw';
import { EventPhase } from '../event-kinds';
import { enterPhase, eventPhase, recording } from '../events';
import { Hit, closeHit, openHit } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { askConditions } from '../hooks/condition-dispatch';
import { hasTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { announceFaints } from '../mechanics/faint';
import { LOCKS } from '../mechanics/limits';
import { Mon, NOBODY } from '../state/mon';
import { Outcome, Volatile } from '../terms';
import { checkAccuracy } from './accuracy';
import { afterHits, afterMove, afterUse } from './aftermath';
import { applyDamage } from './apply-damage';
import { passesCategory0, payPp } from './category0';
import { passesCategory1 } from './category1';
import { checkCategory2 } from './category2';
import { checkCategory3 } from './category3';
import { workOutDamage } from './damage';
import { declare } from './declare';
import { applyEffects } from './effects';
import { announceFailures } from './failures';
import { announceFieldRules } from './field-rules';
import { beginHit, countHits, endHit } from './hits';
import { recordOutcome } from './outcome';
import { react } from './reactions';
import { randomTarget } from './targets';
import { passOnZPower } from './z-power';

/** A Pokémon's own move, from its attempt to act to all that follows. `hit.target` is whom it is aimed at. */
@hot export function act(hit: Hit, aim: i32): void {
  enterPhase(EventPhase.Category0);
  if (!passesCategory0(hit)) return;
  if (hit.user.isAny(LOCKS) && askConditions(hit.user, ConditionHook.TakesTurn, hit)) return;
  payPp(hit, aim);
  afterMove(hit, use(hit));
}

/** A move that has been paid for, or that another move or an ability has called. Returns whether it worked. */
@inline function use(hit: Hit): bool {
  hit.user.outcome = <u8>Outcome.None;
  if (check(hit)) strike(hit);
  enterPhase(EventPhase.Aftermath);
  const worked = recordOutcome(hit);
  afterUse(hit, worked);
  return worked;
}

/** The failure checks, up to the point where every target has its flag. Returns false if the whole move is stopped. */
@hot export function check(hit: Hit): bool {
  enterPhase(EventPhase.Declaration);
  if (!declare(hit)) return false;
  enterPhase(EventPhase.Category1);
  if (!passesCategory1(hit)) return false;
  checkTargets(hit);
  return true;
}

@inline export function checkTargets(hit: Hit): void {
  enterPhase(EventPhase.Category2);
  checkCategory2(hit);
  enterPhase(EventPhase.Accuracy);
  checkAccuracy(hit);
  enterPhase(EventPhase.Category3);
  checkCategory3(hit);
}

/** Exact odds play the hits of a volley in their own way, to merge equal states after each. */
@lazy let volleyBrancher: u32 = 0;

export function branchVolleysWith(brancher: () => void): void {
  volleyBrancher = brancher.index;
}

@inline export function isVolley(hit: Hit): bool {
  return hit.maxHits != 0 && isBranching() && !hit.isStatus;
}

/** All that follows the checks. */
@hot export function strike(hit: Hit): void {
  if (isVolley(hit)) {
    call_indirect<void>(volleyBrancher);
  } else {
    planHits(hit);
    while (opensHit(hit)) if (!landHit(hit) || <i32>hit.number == hit.planned) break;
  }
  closeStrike(hit);
}

@inline export function planHits(hit: Hit): void {
  enterPhase(EventPhase.Hits);
  hit.planned = countHits(hit);
  enterPhase(EventPhase.Failures);
  if (hit.failures) announceFailures(hit);
  if (recording) announceFieldRules(hit);
}

@inline export function opensHit(hit: Hit): bool {
  enterPhase(EventPhase.Hits);
  return <i32>hit.number < hit.planned && beginHit(hit);
}

/** Returns whether another hit may follow. */
@inline export function landHit(hit: Hit): bool {
  if (!hit.isStatus) {
    enterPhase(EventPhase.Damage);
    workOutDamage(hit, hit.landing);
    enterPhase(EventPhase.Impact);
    applyDamage(hit, hit.landing);
  }
  enterPhase(EventPhase.Effects);
  applyEffects(hit);
  enterPhase(EventPhase.Reactions);
  if (!hit.isStatus) react(hit);
  return endHit(hit);
}

@inline export function closeStrike(hit: Hit): void {
  if (!hit.live) return;
  enterPhase(EventPhase.Aftermath);
  announceFaints(hit.user.hp == 0);
  afterHits(hit);
}

/** Uses a move on behalf of another, as Metronome and Magic Bounce do. With no target, one is drawn. */
export function callMove(id: Move, user: Mon, outer: Hit, caller: Cause, target: Mon = NOBODY): void {
  const hit = openHit(id, user);
  hit.caller = caller;
  hit.priority = outer.priority;
  hit.bounced = user != outer.user;
  hit.pranksterBoosted = hit.bounced
    ? caller == byVolatile(Volatile.MagicCoat) && hasTrait(user, Trait.Pranks)
    : outer.pranksterBoosted;
  if (outer.zBase && !hit.bounced) passOnZPower(hit);
  hit.target = target.exists ? target : randomTarget(user, hit.reach);
  const phase = eventPhase;
  use(hit);
  enterPhase(phase);
  closeHit();
}
