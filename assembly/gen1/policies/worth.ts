// What a move is worth to the greedy policy, on a scale where a sure knockout is 1.
import { isOutOfReach } from '../accuracy';
import { Effect, Stat, Status, Volatile } from '../constants';
import { criticalThreshold, damageBeforeRoll, DIVISION_BY_ZERO, hitThreshold } from '../damage';
import { Move, Type } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { hasDesyncClause } from '../desync-clause';
import { isGrounded } from '../effects/paralysis';
import { canBePoisoned } from '../effects/poison';
import { sleepClauseProtects } from '../effects/sleep';
import { fixedDamage } from '../moves/fixed-damage';
import { healingFails } from '../moves/heal';
import { oneHitKoDamage } from '../moves/one-hit-ko';
import { psywaveBound } from '../moves/psywave';
import { Side } from '../state';
import { MAX_STAT } from '../stats';

const MEAN_ROLL: f32 = 236.0 / 255.0;
/** Below any move that does something, and above one that hangs the game. */
const USELESS: f32 = 0;
const HANGS: f32 = -1;

export function worthOf(user: Side, target: Side, move: MoveData): f32 {
  return move.isAttack ? attackWorth(user, target, move) : statusWorth(user, target, move);
}

@inline
function hitChance(user: Side, target: Side, move: MoveData): f32 {
  // A slower user moves after Fly or Dig has come down.
  if (isOutOfReach(target, move) && !(target.has(Volatile.Charging) && user.spe < target.spe)) return 0;
  return move.effect == Effect.Swift ? 1 : <f32>hitThreshold(user, target, move.accuracy) / 256;
}

@inline
function shareOfHp(damage: f32, target: Side): f32 {
  const share = damage / <f32>target.hp;
  return select<f32>(1, share, share > 1);
}

@inline
function health(side: Side): f32 {
  return <f32>side.hp / <f32>side.maxHp;
}

/** The expected share of the target's HP that it takes, less what it costs the user. */
export function attackWorth(user: Side, target: Side, move: MoveData): f32 {
  const hits = hitChance(user, target, move);
  switch (move.effect) {
    case Effect.Counter:
      return 0.03;
    case Effect.OneHitKo:
      return oneHitKoDamage(user, target, move) ? hits : USELESS;
    case Effect.FixedDamage:
      if (move.id != Move.Psywave) return hits * shareOfHp(<f32>fixedDamage(user, target, move), target);
      return user.level == 1 && !hasDesyncClause() ? HANGS : hits * shareOfHp(<f32>psywaveBound(user) / 2, target);
  }
  const plain = damageBeforeRoll(user, target, move, false);
  const critical = damageBeforeRoll(user, target, move, true);
  if (plain == DIVISION_BY_ZERO || critical == DIVISION_BY_ZERO) return HANGS;
  const scale = MEAN_ROLL * blows(user, target, move);
  const criticalChance = <f32>criticalThreshold(user, move) / 256;
  const usual = shareOfHp(<f32>plain * scale, target);
  const worth = hits * (usual + criticalChance * (shareOfHp(<f32>critical * scale, target) - usual));
  switch (move.effect) {
    case Effect.HyperBeam:
      return usual == 1 ? worth : worth * 0.55;
    case Effect.Charge:
    case Effect.Rage:
      return worth * 0.5;
    case Effect.Recoil:
      return worth * 0.9;
    case Effect.Explode:
      return user.bench ? worth - 1.5 * health(user) : worth * 0.01;
  }
  return worth;
}

/** How many times the damage is dealt, on average, before the target can answer. */
@inline
function blows(user: Side, target: Side, move: MoveData): f32 {
  if (move.effect == Effect.MultiHit) return 3;
  if (move.effect == Effect.DoubleHit || move.effect == Effect.Twineedle) return 2;
  return move.effect == Effect.Trap && user.spe > target.spe ? 3 : 1;
}

function statusWorth(user: Side, target: Side, move: MoveData): f32 {
  const hits = hitChance(user, target, move);
  const isFit = health(user) > 0.7;
  const isExposed = !target.has(Volatile.Substitute);
  switch (move.effect) {
    case Effect.Sleep:
      return target.status || sleepClauseProtects(target) ? USELESS : hits * 0.9;
    case Effect.Paralyze:
      return target.status || isGrounded(target, move) ? USELESS : hits * (target.spe >= user.spe ? 0.5 : 0.3);
    case Effect.Poison:
      return canBePoisoned(target) ? hits * 0.2 : USELESS;
    case Effect.Confuse:
      return isExposed && !target.has(Volatile.Confusion) ? hits * 0.25 : USELESS;
    case Effect.LeechSeed:
      return target.hasType(Type.Grass) || target.has(Volatile.LeechSeed) ? USELESS : hits * 0.2;
    case Effect.Heal:
      if (healingFails(user.hp, user.maxHp)) return USELESS;
      return health(user) < (move.id == Move.Rest ? 0.3 : 0.45) ? 0.7 : 0.01;
    case Effect.Raise:
      return raiseWorth(user, target, move, isFit);
    case Effect.Lower:
      return isExposed && target.stage(move.stat) > -2 ? hits * 0.06 * <f32>move.stages : USELESS;
    case Effect.Reflect:
      return isFit && !user.has(Volatile.Reflect) ? 0.2 : USELESS;
    case Effect.LightScreen:
      return isFit && !user.has(Volatile.LightScreen) ? 0.2 : USELESS;
    case Effect.Substitute:
      return isFit && !user.has(Volatile.Substitute) ? 0.12 : USELESS;
    case Effect.Transform:
      return user.has(Volatile.Transformed) ? USELESS : 0.15;
    case Effect.Metronome:
    case Effect.MirrorMove:
    case Effect.Mimic:
    case Effect.Bide:
    case Effect.Disable:
      return 0.04;
  }
  return USELESS;
}

function raiseWorth(user: Side, target: Side, move: MoveData, isFit: bool): f32 {
  const stat = <Stat>move.stat;
  if (user.stage(stat) >= 4 || (stat <= Stat.Spc && user.stat(stat) >= MAX_STAT)) return USELESS;
  if (stat == Stat.Spe) return user.spe <= target.spe ? 0.25 : USELESS;
  const isSafe = isFit || ((<i32>target.status) & (Status.Sleep | Status.Freeze)) != 0;
  if (!isSafe) return 0.02;
  return <f32>move.stages * (stat == Stat.Atk || stat == Stat.Spc ? (user.stage(stat) < 2 ? 0.2 : 0.1) : 0.06);
}
