// Category 3: the checks after accuracy. A move may also find that it has nothing to do when its effects are applied.

import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { anyoneListens, ask } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook, failsFor, hasHook } from '../hooks/move';
import { Rule } from '../rules';
import { battle, volatilesOnField } from '../state/battle';
import { isHurt } from '../state/hp';
import { Mon, bit } from '../state/mon';
import { Flag, Other, Reach, Volatile } from '../terms';
import { checkEffects } from './effect-checks';
import { checkEach } from './failures';
import { isForField } from './targets';

@inline export function checkCategory3(hit: Hit): void {
  if (hasHook(hit, MoveHook.Check)) checkEach(hit, ownCheck);
  if (isForField(hit.reach)) return;
  if (hit.isStatus) {
    if (hit.reach != Reach.Self && volatilesOnField() & bit(Volatile.Substitute)) checkEach(hit, substitute);
    if (!battle.follows(Rule.EffectChecksBeforeAccuracy)) checkEffects(hit);
  }
  if (hit.heal && hit.isStatus) checkEach(hit, fullHp);
  if (anyoneListens(Hook.Thwarts)) checkEach(hit, thwarted);
}

@inline export function meetsSubstitute(hit: Hit, target: Mon): bool {
  return target.is(Volatile.Substitute) && target != hit.user && !hit.has(Flag.BypassSub) && !hit.infiltrates;
}

function ownCheck(hit: Hit, _target: Mon): HitFlag {
  return askMoveHook(hit, MoveHook.Check);
}
function substitute(hit: Hit, target: Mon): HitFlag {
  return meetsSubstitute(hit, target) ? HitFlag.Substitute : HitFlag.Success;
}
function fullHp(hit: Hit, target: Mon): HitFlag {
  return isHurt(target) ? HitFlag.Success : failsFor(Other.Heal);
}
function thwarted(hit: Hit, target: Mon): HitFlag {
  return ask(target, Hook.Thwarts, hit);
}
