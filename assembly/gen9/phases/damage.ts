// Works out the damage to every target before any is dealt, so that what befalls one cannot change another's.

import { Type } from '../data/ids.generated';
import { MoveData } from '../data/tables.generated';
import { draw, intend, passes } from '../draw';
import { Purpose } from '../event-kinds';
import { Hit, Strike, afterFirst } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { askConditions, chainConditions, hasConditionWith } from '../hooks/condition-dispatch';
import { Layer, chainAll, chainOf, handlerOf, hasTrait, hasUnbrokenTrait, listens, revise } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook, hasHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { isRain, isSun, weatherInMove } from '../mechanics/field';
import { SCREENS } from '../mechanics/sides';
import { atStage, underWonderRoom } from '../mechanics/stats';
import { spendStellarBoost } from '../mechanics/terastallization';
import { hasInnateType } from '../mechanics/types';
import { X0_25, X0_5, X0_75, X1, X1_2, X1_5, X2, chain, modify } from '../modifiers';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Category, Flag, Roll, SideCondition, Stat, Status, Weather } from '../terms';
import { effectivenessOf, isMasked } from './effectiveness';
import { powerOf } from './power';
import { ignoresAttackStage, ignoresDefenseStage } from './unaware';

/** A strike's `damage` when the move does none, as against doing 0. */
export const NO_DAMAGE = -1;

const DOUBLES_SCREEN = 2732;

@inline export function workOutDamage(hit: Hit, strikes: i32): void {
  for (let rest = strikes; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest),
      strike = hit.strike;
    if (strike.settled || !usesFormula(hit, target)) continue;
    const odds = critOdds(hit);
    intend(Purpose.CriticalHit, target, hit.cause);
    prepareDamage(hit, target, passes(Roll.Crit, 1, odds, hit.key));
    intend(Purpose.Damage, target, hit.cause);
    strike.damage = damageAt(hit, strike, draw(Roll.Dmg, 16, hit.key));
  }
}

/** Sets the current strike's `damage` if that is fixed or there is none, and otherwise sets `hit.basePower` and returns true. */
@inline function usesFormula(hit: Hit, target: Mon): bool {
  const strike = hit.strike;
  strike.fixed = false;
  if (hit.has(Flag.Ohko) || hasHook(hit, MoveHook.FixedDamage)) {
    strike.fixed = true;
    strike.damage = askMoveHook(hit, MoveHook.FixedDamage, target.maxHp);
    return false;
  }
  hit.basePower = askMoveHook(hit, MoveHook.BasePower, hit.power);
  return hit.basePower != 0;
}

function addedCritStages(user: Mon, hit: Hit): i32 {
  let added = askConditions(user, ConditionHook.CritStage, hit);
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(user, layer, Hook.CritStage);
    if (handler) added += call_indirect<i32>(handler, user, hit);
  }
  return added;
}

/** A critical hit comes once in this many, unless `resistsCrits`. */
@inline function critOdds(hit: Hit): i32 {
  const user = hit.user;
  let stage = hit.has(Flag.WillCrit) ? 3 : <i32>hit.critStage;
  if (listens(user, Hook.CritStage) || hasConditionWith(user, ConditionHook.CritStage))
    stage += addedCritStages(user, hit);
  return stage <= 0 ? 24 : stage == 1 ? 8 : stage == 2 ? 2 : 1;
}

export function resistsCrits(hit: Hit, target: Mon): bool {
  return (
    hasUnbrokenTrait(target, Trait.ResistsCrits) || target.side.has(SideCondition.LuckyChant) || isMasked(hit, target)
  );
}

/** The stats that a move goes by. */
@inline export function attackingStat(data: MoveData): Stat {
  return data.has(Flag.UsesDefense) ? Stat.Def : data.category == Category.Physical ? Stat.Atk : Stat.Spa;
}
@inline export function defendingStat(data: MoveData): Stat {
  return select(Stat.Def, Stat.Spd, data.has(Flag.HitsDefense) || data.category == Category.Physical);
}
@inline export function attacksWithTarget(data: MoveData): bool {
  return data.has(Flag.UsesTargetAttack);
}

@inline function attackOf(user: Mon, target: Mon, hit: Hit, crit: bool): i32 {
  const owner = attacksWithTarget(hit) ? target : user;
  const stat = attackingStat(hit);
  const stage = owner.stage(underWonderRoom(stat));
  let attack = owner.stat(stat);
  if (stage && !ignoresAttackStage(hit, target)) attack = atStage(attack, crit ? max(stage, 0) : stage);
  attack = revise(attack, user, Hook.BareAttack, hit);
  return modify(
    attack,
    chainAll(chainOf(chainOf(X1, target, Hook.AttackTaken, hit), user, Hook.Attack, hit), Hook.AnyAttack, hit),
  );
}

@inline function defenseOf(user: Mon, target: Mon, hit: Hit, crit: bool): i32 {
  const stat = defendingStat(hit),
    stage = target.stage(stat);
  hit.defenseStat = <u8>stat;
  let defense = target.stat(underWonderRoom(stat));
  if (stage && !hit.has(Flag.IgnoreDefensive) && !ignoresDefenseStage(hit, target))
    defense = atStage(defense, crit ? min(stage, 0) : stage);
  if (battle.weather && weatherInMove(target) == (stat == Stat.Def ? Weather.Snowscape : Weather.Sandstorm)) {
    if (target.hasType(stat == Stat.Def ? Type.Ice : Type.Rock)) defense = modify(defense, X1_5);
  }
  return modify(defense, chainAll(chainOf(X1, target, Hook.Defense, hit), Hook.AnyDefense, hit));
}

@inline export function baseDamage(level: i32, power: i32, attack: i32, defense: i32): i32 {
  return <i32>(<u32>(((2 * level) / 5 + 2) * power * attack) / <u32>max(defense, 1) / 50) + 2;
}

function weatherModifier(user: Mon, target: Mon, hit: Hit): i32 {
  if (hit.has(Flag.ThrivesInSun) && weatherInMove(user) == Weather.SunnyDay) return X1_5;
  const kind = weatherInMove(target);
  if (hit.type == Type.Fire) return isSun(kind) ? X1_5 : kind == Weather.RainDance ? X0_5 : X1;
  if (hit.type == Type.Water) return isRain(kind) ? X1_5 : kind == Weather.SunnyDay ? X0_5 : X1;
  return X1;
}

/** Stellar boosts each type once, and for all of that move's hits and targets. */
function stellarStab(user: Mon, hit: Hit, sameType: bool): i32 {
  if ((user.stellarSpent >> hit.type) & 1 && !hit.stellarBoosted) return sameType ? X1_5 : X1;
  hit.stellarBoosted = true;
  spendStellarBoost(user, hit.type);
  return sameType ? X2 : X1_2;
}

@inline function stabOf(user: Mon, hit: Hit): i32 {
  const type = <i32>hit.type;
  if (type == Type.Typeless) return X1;
  const current = i32(hit.forceStab) | i32(user.hasType(type)),
    innate = i32(hasInnateType(user, type));
  if (user.tera == Type.Stellar) return stellarStab(user, hit, (current | innate) != 0);
  const stab = <i32>user.tera == type && innate ? X2 : select(X1_5, X1, current | innate);
  return listens(user, Hook.Stab) && current ? revise(stab, user, Hook.Stab, hit) : stab;
}

function isBehindScreen(user: Mon, target: Mon, hit: Hit): bool {
  if (hit.strike.crit || hit.infiltrates || target == user) return false;
  return (
    target.side.has(SideCondition.AuroraVeil) ||
    target.side.has(hit.isPhysical ? SideCondition.Reflect : SideCondition.LightScreen)
  );
}

@inline function finalModifier(user: Mon, target: Mon, hit: Hit): i32 {
  let total = chainConditions(askMoveHook(hit, MoveHook.Damage, X1), target, ConditionHook.DamageTaken, hit);
  if (listens(target, Hook.DamageTaken) && target.speed > user.speed)
    total = chainOf(chainOf(total, target, Hook.DamageTaken, hit), user, Hook.Damage, hit);
  else total = chainOf(chainOf(total, user, Hook.Damage, hit), target, Hook.DamageTaken, hit);
  total = chainAll(total, Hook.AnyDamage, hit);
  if ((<i32>target.side.conditions) & SCREENS && isBehindScreen(user, target, hit))
    total = chain(total, battle.doubles ? DOUBLES_SCREEN : X0_5);
  return total;
}

/** Fills in all of the current strike's damage but its roll. A resist Berry is eaten here. */
@inline function prepareDamage(hit: Hit, target: Mon, critical: bool): void {
  const user = hit.user,
    strike = hit.strike;
  let crit = false;
  if (critical) crit = !resistsCrits(hit, target);
  strike.crit = crit;
  const power = powerOf(user, target, hit);
  if (!power) {
    strike.finalModifier = 0;
    return;
  }
  let base = baseDamage(user.level, power, attackOf(user, target, hit, crit), defenseOf(user, target, hit, crit));
  if (hit.spread) base = modify(base, X0_75);
  else if (hit.parentalBond && hit.number > 1) base = modify(base, X0_25);
  if (battle.weather || ability(user.liveAbility).has(Trait.MovesInSun))
    base = modify(base, weatherModifier(user, target, hit));
  strike.base = crit ? (base * 3) >> 1 : base;
  strike.stab = <u16>stabOf(user, hit);
  strike.effectiveness = <i8>effectivenessOf(hit, target);
  strike.burned =
    user.status == Status.Brn && hit.isPhysical && !hasTrait(user, Trait.IgnoresBurn) && !hit.has(Flag.IgnoresBurn);
  strike.finalModifier = finalModifier(user, target, hit);
}

/** A prepared strike's damage at a roll from 0 (the top) to 15. */
@hot export function damageAt(hit: Hit, strike: Strike, roll: i32): i32 {
  let damage = modify(<i32>(<u32>(strike.base * (100 - roll)) / 100), strike.stab);
  const doublings = <i32>strike.effectiveness;
  damage = (damage << max(doublings, 0)) >> max(-doublings, 0);
  if (strike.burned) damage = modify(damage, X0_5);
  damage = modify(damage, strike.finalModifier);
  if (hit.pierced && hit.pierced & hit.bitOf(strike)) damage = modify(damage, X0_25);
  return damage ? damage & 0xffff : <i32>(strike.finalModifier != 0);
}
