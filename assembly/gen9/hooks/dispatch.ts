// Calls the handlers of abilities, items and custom content. A hook to which nobody listens costs one test.

import { hasBit } from '../bytes';
import { Cause } from '../causes';
import { Ability } from '../data/ids.generated';
import { abilityData } from '../data/tables.generated';
import { Hit } from '../hit';
import { chain } from '../modifiers';
import { scratch } from '../scratch';
import { Battle, battle } from '../state/battle';
import { Lineup, bySpeed, first, prepend } from '../state/lineup';
import { Mon, bit } from '../state/mon';
import { AbilityFlag, Flag } from '../terms';
import { Effect, ability, customLayer, item } from './effect';
import { Hook } from './hook';
import { Trait } from './trait';

/** The effects on one Pokémon, in the order in which they act. */
export enum Layer {
  Ability,
  Item,
  Custom,
  Count,
}

@inline export function listens(mon: Mon, hook: Hook): bool {
  return hasBit(changetype<usize>(mon) + offsetof<Mon>('hooks'), hook);
}
@inline export function anyoneListens(hook: Hook): bool {
  return hasBit(changetype<usize>(battle) + offsetof<Battle>('hooks'), hook);
}
/** For a mask of hooks. */
@inline export function anyoneListensToAny(hooks: u64): bool {
  return (battle.hooks & hooks) != 0;
}

/** Whether the move in progress, by Mold Breaker or the like, ignores this Pokémon's breakable ability. */
@inline export function isBroken(mon: Mon): bool {
  return (
    scratch.hit.has(Flag.IgnoreAbility) &&
    scratch.hit.user != mon &&
    scratch.hit.user.active &&
    !hasTrait(mon, Trait.ShieldsAbility)
  );
}

/** Whether a Pokémon has a breakable ability that the move in progress respects. */
@inline export function hasUnbroken(mon: Mon, id: Ability): bool {
  return mon.has(id) && !isBroken(mon);
}

@inline export function hasTrait(mon: Mon, trait: Trait): bool {
  return ((ability(mon.liveAbility).traits | item(mon.liveItem).traits) & bit(trait)) != 0;
}

/** The same, for a trait that Mold Breaker and the like get past if it comes from an ability. */
@inline export function hasUnbrokenTrait(mon: Mon, trait: Trait): bool {
  return hasTrait(mon, trait) && (item(mon.liveItem).has(trait) || !isBroken(mon));
}

/** For a trait that bears on others, which stops once its holder has no HP: as it explodes, for one. */
@inline export function hasStandingTrait(mon: Mon, trait: Trait): bool {
  return hasTrait(mon, trait) && mon.hp != 0;
}

@inline export function effectOf(mon: Mon, layer: Layer): Effect {
  return layer == Layer.Ability
    ? ability(mon.liveAbility)
    : layer == Layer.Item
      ? item(mon.liveItem)
      : customLayer(battle.scripted);
}

@inline export function causeOfLayer(mon: Mon, layer: Layer): Cause {
  return layer == Layer.Ability ? mon.abilityCause : layer == Layer.Item ? mon.itemCause : 0;
}

// An agenda also lists what is suppressed, since that may be back in force when its time comes.

@inline export function mayAct(mon: Mon, hook: Hook): bool {
  return listens(mon, hook) || mon.differsFromLive;
}

@inline export function ownedEffectOf(mon: Mon, layer: Layer): Effect {
  return layer == Layer.Ability ? ability(mon.ability) : layer == Layer.Item ? item(mon.item) : effectOf(mon, layer);
}

/** The function index of one layer's handler, or 0. */
@inline export function handlerOf(mon: Mon, layer: Layer, hook: Hook): u32 {
  if (layer == Layer.Custom && !battle.scripted) return 0;
  const handler = effectOf(mon, layer).handler(hook);
  if (layer == Layer.Ability && handler && scratch.hit.has(Flag.IgnoreAbility) && isAbilityIgnored(mon)) return 0;
  return handler;
}

function isAbilityIgnored(mon: Mon): bool {
  return isBroken(mon) && (abilityData(mon.ability).flags & AbilityFlag.Breakable) != 0;
}

/** The listeners that have HP left, by slot. */
export function listeners(hook: Hook): Lineup {
  let lineup: Lineup = 0;
  for (let rest = battle.occupants; rest; rest <<= 8) {
    const mon = first(rest >> 24);
    if (listens(mon, hook) && mon.hp) lineup = prepend(mon, lineup);
  }
  return lineup;
}

export function noteBlock(mon: Mon, cause: Cause): void {
  scratch.blocker = mon;
  scratch.blockedBy = cause;
}

// Handlers that return nothing.

@inline function runLayer(mon: Mon, layer: Layer, hook: Hook): void {
  const handler = handlerOf(mon, layer, hook);
  if (handler) call_indirect<void>(handler, mon);
}

export function runLayers(mon: Mon, hook: Hook): void {
  runLayer(mon, Layer.Ability, hook);
  runLayer(mon, Layer.Item, hook);
  runLayer(mon, Layer.Custom, hook);
}

@inline function tellLayer(mon: Mon, layer: Layer, hook: Hook, argument: i32): void {
  const handler = handlerOf(mon, layer, hook);
  if (handler) call_indirect<void>(handler, mon, argument);
}

/** An item that the ability has only just stolen does not hear of the same moment. */
function tellLayers(mon: Mon, hook: Hook, argument: i32): void {
  const held = mon.item;
  tellLayer(mon, Layer.Ability, hook, argument);
  if (mon.item == held) tellLayer(mon, Layer.Item, hook, argument);
  tellLayer(mon, Layer.Custom, hook, argument);
}

/** Calls an `Action`. */
@inline export function run(mon: Mon, hook: Hook): void {
  if (listens(mon, hook)) runLayers(mon, hook);
}

/** Calls a `Reaction`, a `Meeting` or a `Notice`. */
@inline export function tell<T>(mon: Mon, hook: Hook, argument: T): void {
  if (listens(mon, hook)) tellLayers(mon, hook, changetype<i32>(argument));
}

function runListeners(hook: Hook): void {
  for (let rest = bySpeed(listeners(hook)); rest; rest >>= 8) runLayers(first(rest), hook);
}

function tellListeners(hook: Hook, argument: i32): void {
  for (let rest = bySpeed(listeners(hook)); rest; rest >>= 8) tellLayers(first(rest), hook, argument);
}

function tellBySlot(hook: Hook, argument: i32): void {
  for (let rest = listeners(hook); rest; rest >>= 8) tellLayers(first(rest), hook, argument);
}

/** The same for everyone on the field, fastest first. */
@inline export function runAll(hook: Hook): void {
  if (anyoneListens(hook)) runListeners(hook);
}
@inline export function tellAll<T>(hook: Hook, argument: T): void {
  if (anyoneListens(hook)) tellListeners(hook, changetype<i32>(argument));
}

/** The same by slot, for handlers whose order does not matter. */
@inline export function tellEach<T>(hook: Hook, argument: T): void {
  if (anyoneListens(hook)) tellBySlot(hook, changetype<i32>(argument));
}

// Handlers that return a value in place of the one that they are given.

function reviseLayers(value: i32, mon: Mon, hook: Hook, hit: Hit): i32 {
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, hook);
    if (handler) value = call_indirect<i32>(handler, mon, hit, value);
  }
  return value;
}

/** Calls a `Revision`. */
@inline export function revise(value: i32, mon: Mon, hook: Hook, hit: Hit): i32 {
  return listens(mon, hook) ? reviseLayers(value, mon, hook, hit) : value;
}

function filterLayers(amount: i32, mon: Mon, hook: Hook, source: Mon, cause: Cause): i32 {
  for (let layer = 0; layer < Layer.Count && amount; layer++) {
    const handler = handlerOf(mon, layer, hook);
    if (handler) amount = call_indirect<i32>(handler, mon, amount, source, cause);
  }
  return amount;
}

/** Calls a `DamageFilter`, until nothing is left of the amount. */
@inline export function filterHp(amount: i32, mon: Mon, hook: Hook, source: Mon, cause: Cause): i32 {
  return listens(mon, hook) ? filterLayers(amount, mon, hook, source, cause) : amount;
}

// Handlers that return a modifier.

@inline export function chainLayer(total: i32, mon: Mon, layer: Layer, hook: Hook, hit: Hit): i32 {
  const handler = handlerOf(mon, layer, hook);
  return handler ? chain(total, call_indirect<i32>(handler, mon, hit)) : total;
}

function chainLayers(total: i32, mon: Mon, hook: Hook, hit: Hit): i32 {
  total = chainLayer(total, mon, Layer.Ability, hook, hit);
  total = chainLayer(total, mon, Layer.Item, hook, hit);
  return chainLayer(total, mon, Layer.Custom, hook, hit);
}

function chainListeners(total: i32, hook: Hook, hit: Hit): i32 {
  for (let rest = listeners(hook); rest; rest >>= 8) total = chainLayers(total, first(rest), hook, hit);
  return total;
}

/** Chains one Pokémon's modifiers, or everyone's, on to a total. */
@inline export function chainOf(total: i32, mon: Mon, hook: Hook, hit: Hit): i32 {
  return listens(mon, hook) ? chainLayers(total, mon, hook, hit) : total;
}
@inline export function chainAll(total: i32, hook: Hook, hit: Hit): i32 {
  return anyoneListens(hook) ? chainListeners(total, hook, hit) : total;
}

// Handlers that answer a question. The first answer that is not 0 stands, and `scratch.blockedBy` says whose it was.

@inline function askLayer(mon: Mon, layer: Layer, hook: Hook, argument: i32): i32 {
  const handler = handlerOf(mon, layer, hook);
  if (!handler) return 0;
  const cause = causeOfLayer(mon, layer),
    answer = call_indirect<i32>(handler, mon, argument);
  // A callback has said itself whose answer it is.
  if (answer && layer != Layer.Custom) noteBlock(mon, cause);
  return answer;
}

function askLayers(mon: Mon, hook: Hook, argument: i32): i32 {
  return (
    askLayer(mon, Layer.Ability, hook, argument) ||
    askLayer(mon, Layer.Item, hook, argument) ||
    askLayer(mon, Layer.Custom, hook, argument)
  );
}

function askListeners(hook: Hook, argument: i32): i32 {
  for (let rest = bySpeed(listeners(hook)); rest; rest >>= 8) {
    const answer = askLayers(first(rest), hook, argument);
    if (answer) return answer;
  }
  return 0;
}

/** Calls a `Check`, a `Question`, a `Relation` or an `Adjustment`. */
@inline export function ask<T>(mon: Mon, hook: Hook, argument: T): i32 {
  return listens(mon, hook) ? askLayers(mon, hook, changetype<i32>(argument)) : 0;
}
@inline export function askAll<T>(hook: Hook, argument: T): i32 {
  return anyoneListens(hook) ? askListeners(hook, changetype<i32>(argument)) : 0;
}

function guards(mon: Mon, hook: Hook, target: Mon, what: i32, source: Mon, cause: Cause): bool {
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, hook);
    if (!handler || !call_indirect<bool>(handler, mon, target, what, source, cause)) continue;
    noteBlock(mon, causeOfLayer(mon, layer));
    return true;
  }
  return false;
}

/** Asks the target's and its ally's `Guard`. */
@inline export function isGuarded(hook: Hook, target: Mon, what: i32, source: Mon, cause: Cause): bool {
  if (!anyoneListens(hook)) return false;
  return (
    guards(target, hook, target, what, source, cause) ||
    (target.ally.hp > 0 && guards(target.ally, hook, target, what, source, cause))
  );
}

/** Calls a `Report` or a `BoostReport`. */
export function report<T>(mon: Mon, hook: Hook, target: Mon, what: T, source: Mon, cause: Cause): void {
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, hook);
    if (handler) call_indirect<void>(handler, mon, target, what, source, cause);
  }
}

/** The same for everyone else and then the target. */
export function reportToAll<T>(hook: Hook, target: Mon, what: T, source: Mon, cause: Cause): void {
  for (let rest = listeners(hook); rest; rest >>= 8) {
    if (first(rest) != target) report<T>(first(rest), hook, target, what, source, cause);
  }
  if (listens(target, hook)) report<T>(target, hook, target, what, source, cause);
}
