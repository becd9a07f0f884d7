import { Type } from '../data/ids.generated';
import { Hit } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { askConditions } from '../hooks/condition-dispatch';
import { ask, listens, revise } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, hasHook, move } from '../hooks/move';
import { weather } from '../mechanics/field';
import { chartDoublings, matchup } from '../mechanics/types';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Weather } from '../terms';

/** Whether Disguise or Ice Face will take this hit, which is then neither critical nor of any effectiveness. */
@inline export function isMasked(hit: Hit, target: Mon): bool {
  return listens(target, Hook.Masks) && !hit.strike.substitute && ask(target, Hook.Masks, hit) != 0;
}

function inStrongWinds(defending: Type, doublings: i32): i32 {
  return defending == Type.Flying && weather() == Weather.DeltaStream ? min(doublings, 0) : doublings;
}

@inline function against(hit: Hit, defending: Type): i32 {
  let doublings = matchup(hit.type, defending);
  if (hasHook(hit, MoveHook.Effectiveness) && defending != Type.None)
    doublings = call_indirect<i32>(move(hit.id).handler(MoveHook.Effectiveness), defending, doublings);
  return battle.weather == Weather.DeltaStream ? inStrongWinds(defending, doublings) : doublings;
}

/** How many times a damaging move's type doubles its damage; halvings are negative. Immunity is checked elsewhere. */
@inline export function effectivenessOf(hit: Hit, target: Mon): i32 {
  let doublings = 1;
  if (hit.type != Type.Stellar || !target.tera) {
    doublings = against(hit, target.type1) + against(hit, target.type2);
    if (target.type3) doublings += against(hit, target.type3);
    if (hit.secondType) doublings += chartDoublings(hit.secondType, target);
    if (isMasked(hit, target) || (hit.blunted && hit.blunted & hit.strikeBit)) doublings = 0;
    doublings += askConditions(target, ConditionHook.Effectiveness, hit);
  }
  return revise(doublings, target, Hook.Effectiveness, hit);
}
