import { intend, passes } from '../draw';
import { Purpose } from '../event-kinds';
import { Hit, afterFirst } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { askConditions, hasConditionWith } from '../hooks/condition-dispatch';
import { askField, hasFieldRules } from '../hooks/custom-field';
import {
  anyoneListens,
  anyoneListensToAny,
  chainAll,
  chainOf,
  hasStandingTrait,
  hasUnbrokenTrait,
  revise,
} from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { X1, modify } from '../modifiers';
import { battle } from '../state/battle';
import { Mon, bit } from '../state/mon';
import { Field, Flag, Reach, Roll, Stat, Volatile } from '../terms';
import { cannotMiss } from './category2';
import { fail } from './failures';
import { withMicleBerry } from './micle-berry';
import { isForField } from './targets';

const GRAVITY = 6840;
const SURE = 100;

@inline export function checkAccuracy(hit: Hit): void {
  if (hit.reach == Reach.Self || isForField(hit.reach)) return;
  for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest);
    if (!isCertain(hit, target) && !hits(hit, target, accuracyAgainst(hit, target))) fail(hit, HitFlag.Missed);
  }
}

@inline function hits(hit: Hit, target: Mon, accuracy: i32): bool {
  intend(Purpose.Accuracy, target, hit.cause);
  return passes(Roll.Acc, accuracy, 100, hit.key);
}

/** True only for a move that is accurate in itself, with nothing that could change that, which is usual. */
@inline function isCertain(hit: Hit, target: Mon): bool {
  return (
    <i32>hit.accuracy == SURE &&
    !(hit.user.stage(Stat.Accuracy) | target.stage(Stat.Evasion)) &&
    !anyoneListensToAny(bit(Hook.Accuracy) | bit(Hook.Evasion) | bit(Hook.AnyAccuracy)) &&
    !anyoneListens(Hook.BaseAccuracy) &&
    !hit.user.is(Volatile.MicleBerry) &&
    !hasFieldRules(hit, Moment.Accuracy)
  );
}

@inline function accuracyStage(hit: Hit, target: Mon): i32 {
  return hasUnbrokenTrait(target, Trait.IgnoresStages) ? 0 : hit.user.stage(Stat.Accuracy);
}
@inline function evasionStage(hit: Hit, target: Mon): i32 {
  return hit.has(Flag.IgnoreEvasion) || hasStandingTrait(hit.user, Trait.IgnoresStages)
    ? 0
    : hasConditionWith(target, ConditionHook.Identifies)
      ? min(target.stage(Stat.Evasion), 0)
      : target.stage(Stat.Evasion);
}

@inline function modifier(hit: Hit, target: Mon): i32 {
  const total = chainOf(battle.has(Field.Gravity) ? GRAVITY : X1, target, Hook.Evasion, hit);
  return chainOf(chainAll(total, Hook.AnyAccuracy, hit), hit.user, Hook.Accuracy, hit);
}

/** The accuracy before stages and modifiers; 0 never misses. */
function baseAccuracy(hit: Hit): i32 {
  return askField(hit, Moment.Accuracy, askMoveHook(hit, MoveHook.Accuracy, hit.accuracy));
}

function knockOutAccuracy(hit: Hit, target: Mon, base: i32): i32 {
  return target.hiding || !base ? base || SURE : base + <i32>hit.user.level - <i32>target.level;
}

function isExposed(hit: Hit, target: Mon): bool {
  return cannotMiss(hit, target) || askConditions(target, ConditionHook.Exposes, hit) != 0;
}

/** The percent chance to hit; 100 or more is certain. It uses up a Micle Berry's effect. */
function accuracyAgainst(hit: Hit, target: Mon): i32 {
  const base = baseAccuracy(hit);
  let accuracy = base || SURE;
  if (hit.has(Flag.Ohko)) {
    accuracy = knockOutAccuracy(hit, target, base);
  } else {
    if (base) {
      accuracy = modify(revise(base, target, Hook.BaseAccuracy, hit), modifier(hit, target));
      if (hit.user.stage(Stat.Accuracy) | target.stage(Stat.Evasion)) {
        const stage = max(-6, min(accuracyStage(hit, target) - evasionStage(hit, target), 6));
        accuracy = stage > 0 ? (accuracy * (3 + stage)) / 3 : (accuracy * 3) / (3 - stage);
      }
    }
    if (hit.user.is(Volatile.MicleBerry)) accuracy = withMicleBerry(hit.user, accuracy);
  }
  return accuracy < SURE && isExposed(hit, target) ? SURE : accuracy;
}

function scaled(accuracy: f64, stage: i32): f64 {
  const factor = <f64>(3 + abs(stage)) / 3;
  return stage > 0 ? accuracy * factor : accuracy / factor;
}

/** The check before each later hit of Triple Axel and the like. As in Showdown, modifiers apply only to a whole number. */
export function hitsAgain(hit: Hit, target: Mon): bool {
  const base = baseAccuracy(hit);
  const staged = scaled(scaled(base, accuracyStage(hit, target)), -evasionStage(hit, target));
  const accuracy = staged == floor(staged) ? modify(<i32>staged, modifier(hit, target)) : <i32>ceil(staged);
  return !base || isExposed(hit, target) || hits(hit, target, accuracy);
}
