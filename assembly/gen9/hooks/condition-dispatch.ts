// Calls the handlers of a Pokémon's volatile conditions, in the order of `Volatile`. A hook that none of them has costs one test.

import { Hit } from '../hit';
import { chain } from '../modifiers';
import { olderVolatilesOnField, volatilesOnField } from '../state/battle';
import { Mon } from '../state/mon';
import { lowest, withoutLowest } from '../state/volatiles';
import { ConditionHook, condition, conditionsWith } from './condition';

function runEach(mon: Mon, hook: ConditionHook): void {
  for (let rest = mon.volatilesIn(conditionsWith(hook)); v128.any_true(rest); rest = withoutLowest(rest))
    call_indirect<void>(condition(lowest(rest)).handler(hook), mon);
}

function tellEachOf(mon: Mon, hook: ConditionHook, argument: i32): void {
  for (let rest = mon.volatilesIn(conditionsWith(hook)); v128.any_true(rest); rest = withoutLowest(rest))
    call_indirect<void>(condition(lowest(rest)).handler(hook), mon, argument);
}

function sumOf(mon: Mon, hook: ConditionHook, argument: i32): i32 {
  let sum = 0;
  for (let rest = mon.volatilesIn(conditionsWith(hook)); v128.any_true(rest); rest = withoutLowest(rest))
    sum += call_indirect<i32>(condition(lowest(rest)).handler(hook), mon, argument);
  return sum;
}

function chainEach(total: i32, mon: Mon, hook: ConditionHook, hit: Hit): i32 {
  for (let rest = mon.volatilesIn(conditionsWith(hook)); v128.any_true(rest); rest = withoutLowest(rest))
    total = chain(total, call_indirect<i32>(condition(lowest(rest)).handler(hook), mon, hit));
  return total;
}

@inline export function hasConditionWith(mon: Mon, hook: ConditionHook): bool {
  return mon.isAnyIn(conditionsWith(hook));
}

@inline export function anyoneHasConditionWith(hook: ConditionHook): bool {
  return conditionsWith(hook).meets(volatilesOnField(), olderVolatilesOnField());
}

/** Calls an `Action`. */
@inline export function runConditions(mon: Mon, hook: ConditionHook): void {
  if (hasConditionWith(mon, hook)) runEach(mon, hook);
}

/** Calls a `Reaction` or a `Meeting`. */
@inline export function tellConditions<T>(mon: Mon, hook: ConditionHook, argument: T): void {
  if (hasConditionWith(mon, hook)) tellEachOf(mon, hook, changetype<i32>(argument));
}

/** Adds up the answers, so that for a `Question` or a `Relation` one yes is enough. */
@inline export function askConditions<T>(mon: Mon, hook: ConditionHook, argument: T): i32 {
  return hasConditionWith(mon, hook) ? sumOf(mon, hook, changetype<i32>(argument)) : 0;
}

@inline export function chainConditions(total: i32, mon: Mon, hook: ConditionHook, hit: Hit): i32 {
  return hasConditionWith(mon, hook) ? chainEach(total, mon, hook, hit) : total;
}
