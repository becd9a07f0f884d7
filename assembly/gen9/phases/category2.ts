// Category 2: one check at a time across all targets, before accuracy. A check only answers; messages come later.

import { byTerrain } from '../causes';
import { Type } from '../data/ids.generated';
import { moveData, typeData } from '../data/tables.generated';
import { Hit, afterFirst } from '../hit';
import { HitFlag } from '../hit-flags';
import { ConditionHook } from '../hooks/condition';
import { askConditions } from '../hooks/condition-dispatch';
import { hasFieldRules } from '../hooks/custom-field';
import { ask, hasStandingTrait, hasTrait, isBroken, noteBlock, revise } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, UNERRING, askMoveHook, hasHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { onTerrain } from '../mechanics/field';
import { GUARDS } from '../mechanics/sides';
import { floats, isPinned } from '../mechanics/types';
import { Rule } from '../rules';
import { scratch } from '../scratch';
import { battle, sideAt } from '../state/battle';
import { Mon, NOBODY, bit } from '../state/mon';
import { Flag, Hiding, Reach, SideCondition, Terrain, Volatile } from '../terms';
import { checkEffects } from './effect-checks';
import { checkEach, playOutFailure } from './failures';
import { shieldedByField } from './field-rules';
import { bouncedFromSide, magicBounce } from './magic-bounce';
import { isForField, isSpread } from './targets';

/** Each test before a check only spares the work when the check cannot apply. */
@inline export function checkCategory2(hit: Hit): void {
  if (isForField(hit.reach)) {
    if (hit.has(Flag.Reflectable)) checkEach(hit, bouncedFromSide);
    return;
  }
  if (hit.reach != Reach.Self) {
    // All that any of the targets has.
    let conditions: u64 = 0,
      hooks: u64 = 0,
      types: u32 = 0,
      hidden = 0;
    for (let rest = <i32>hit.live; rest; rest = afterFirst(rest)) {
      const target = hit.firstOf(rest).target;
      conditions |= target.volatiles;
      hooks |= target.hooks;
      types |= target.typeMask;
      hidden |= target.hiding;
    }
    const guards = (<i32>(sideAt(0).conditions | sideAt(1).conditions)) & GUARDS;

    if (hidden || conditions & bit(Volatile.Commanding)) checkReach(hit);
    if (guards || battle.terrain == Terrain.PsychicTerrain) checkTerrainAndGuards(hit);
    if (conditions & bit(Volatile.Protect)) checkEach(hit, protection);
    if (guards & (1 << SideCondition.MatBlock)) checkEach(hit, matBlock);
    if (hit.has(Flag.Reflectable)) checkEach(hit, magicBounce);
    if (hooks & bit(Hook.Immune)) checkEach(hit, abilityOrItem);
    if (
      (typeData(hit.type).uselessAgainst & types || battle.scripted || hit.type == Type.Ground) &&
      !hit.has(Flag.IgnoreImmunity)
    )
      checkEach(hit, typeImmunity);
    if (battle.fieldEffect && (hit.secondType || hasFieldRules(hit, Moment.Shield))) checkEach(hit, shieldedByField);
    if (hit.has(Flag.Powder) || hit.pranksterBoosted) checkEach(hit, naturalImmunity);
    if (hit.has(Flag.Ohko) || hasHook(hit, MoveHook.Immune)) checkEach(hit, moveImmunity);
  }
  if (hit.isStatus && battle.follows(Rule.EffectChecksBeforeAccuracy)) checkEffects(hit);
}

function checkReach(hit: Hit): void {
  if (battle.follows(Rule.CommanderBeforeHiding)) checkEach(hit, commander);
  checkEach(hit, outOfReach);
}

function checkTerrainAndGuards(hit: Hit): void {
  const terrainFirst = battle.follows(Rule.TerrainBeforeGuards);
  checkEach(hit, terrainFirst ? psychicTerrain : sideGuard);
  checkEach(hit, terrainFirst ? sideGuard : psychicTerrain);
}

function commander(hit: Hit, target: Mon): HitFlag {
  return target.is(Volatile.Commanding) && !hit.has(Flag.ReachesAnyone) ? HitFlag.Commander : HitFlag.Success;
}

/** No Guard, Lock-On, and Toxic from a Poison type. */
export function cannotMiss(hit: Hit, target: Mon): bool {
  if (hasStandingTrait(hit.user, Trait.NoMisses) || hasTrait(target, Trait.NoMisses)) return true;
  return (
    askConditions(hit.user, ConditionHook.SureToHit, target) != 0 || askMoveHook(hit, MoveHook.Accuracy) == UNERRING
  );
}

/** Whether a move can follow a Pokémon to where it hides. */
export function reachesHiding(hit: Hit, hiding: Hiding): bool {
  return hiding != Hiding.None && hiding != Hiding.Shadows && hit.has(Flag.ReachesSky + hiding - Hiding.Sky);
}

function follows(hit: Hit, hider: Mon): bool {
  const isPassenger = hider.is(Volatile.SkyDrop) && hider.carrier == hit.user.id;
  return isPassenger || hit.has(Flag.ReachesAnyone) || reachesHiding(hit, hider.hiding) || cannotMiss(hit, hider);
}

function outOfReach(hit: Hit, target: Mon): HitFlag {
  return (
    commander(hit, target) || (target.hiding && !follows(hit, target) ? HitFlag.SemiInvulnerable : HitFlag.Success)
  );
}

function psychicTerrain(hit: Hit, target: Mon): HitFlag {
  if (hit.priority <= 0 || target.isAllyOf(hit.user) || !onTerrain(target, Terrain.PsychicTerrain))
    return HitFlag.Success;
  noteBlock(NOBODY, byTerrain(Terrain.PsychicTerrain));
  return HitFlag.PsychicTerrain;
}

function unlessPierced(hit: Hit, flag: HitFlag): HitFlag {
  if (!hit.has(Flag.Pierces)) return flag;
  hit.pierced |= <u8>hit.strikeBit;
  return HitFlag.Success;
}

function sideGuard(hit: Hit, target: Mon): HitFlag {
  if (hit.isStatus && target.side.has(SideCondition.CraftyShield) && hit.reach != Reach.All)
    return HitFlag.CraftyShield;
  if (!hit.has(Flag.Protect)) return HitFlag.Success;
  if (isSpread(hit.reach) && target.side.has(SideCondition.WideGuard)) return unlessPierced(hit, HitFlag.WideGuard);
  return hit.priority > 0 && target.side.has(SideCondition.QuickGuard)
    ? unlessPierced(hit, HitFlag.QuickGuard)
    : HitFlag.Success;
}

function protection(hit: Hit, target: Mon): HitFlag {
  if (!target.is(Volatile.Protect) || !hit.has(Flag.Protect)) return HitFlag.Success;
  return hit.isStatus && moveData(target.protectMove).has(Flag.AdmitsStatusMoves)
    ? HitFlag.Success
    : unlessPierced(hit, HitFlag.Protected);
}

function matBlock(hit: Hit, target: Mon): HitFlag {
  const covered = !hit.isStatus && hit.has(Flag.Protect) && target.side.has(SideCondition.MatBlock);
  return covered ? unlessPierced(hit, HitFlag.MatBlock) : HitFlag.Success;
}

function abilityOrItem(hit: Hit, target: Mon): HitFlag {
  return ask(target, Hook.Immune, hit);
}

export function typeImmunity(hit: Hit, target: Mon): HitFlag {
  return revise(immunityByChart(hit, target), target, Hook.Immunity, hit);
}

export function immunityByChart(hit: Hit, target: Mon): HitFlag {
  const type = <i32>hit.type;
  if (hit.has(Flag.IgnoresOwnImmunity) && type == <i32>moveData(hit.id).type) return HitFlag.Success;
  return askConditions(target, ConditionHook.Identifies, hit) ? HitFlag.Success : immunityOf(target, type, hit);
}

export function immunityOf(target: Mon, type: Type, hit: Hit): HitFlag {
  const immuneByType =
    (typeData(type).uselessAgainst & target.typeMask) != 0 && !hasTrait(target, Trait.LosesImmunities);
  if (type != Type.Ground) {
    const seesThrough = hit.hitsGhosts && (type == Type.Normal || type == Type.Fighting);
    return immuneByType && !seesThrough ? HitFlag.TypeImmunity : HitFlag.Success;
  }
  if (isPinned(target)) return HitFlag.Success;
  if (immuneByType) return HitFlag.TypeImmunity;
  if (!floats(target)) return HitFlag.Success;
  noteBlock(target, ability(target.liveAbility).has(Trait.Floats) && !isBroken(target) ? target.abilityCause : 0);
  return HitFlag.Airborne;
}

function naturalImmunity(hit: Hit, target: Mon): HitFlag {
  const user = hit.user;
  const powder = hit.has(Flag.Powder) && target != user && target.hasType(Type.Grass);
  const prank =
    hit.pranksterBoosted && hasTrait(user, Trait.Pranks) && !target.isAllyOf(user) && target.hasType(Type.Dark);
  return powder || prank ? HitFlag.TypeImmunity : HitFlag.Success;
}

function moveImmunity(hit: Hit, target: Mon): HitFlag {
  const tooStrong = hit.has(Flag.Ohko) && !target.hiding && hit.user.level < target.level;
  return tooStrong || askMoveHook(hit, MoveHook.Immune) ? HitFlag.MoveImmunity : HitFlag.Success;
}

/** For a move on the whole field that works on each Pokémon, such as Perish Song. A failure plays out at once. */
export function reachesBystander(hit: Hit, mon: Mon): bool {
  const flag = outOfReach(hit, mon) || psychicTerrain(hit, mon) || abilityOrItem(hit, mon);
  if (flag) playOutFailure(hit, mon, flag, scratch.blockedBy, scratch.blocker, true);
  return !flag;
}
