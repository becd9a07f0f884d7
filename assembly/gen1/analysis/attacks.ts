// One attack apart from its battle: the numbers that its draws are held against, and those draws in the game's order.
import { isOutOfReach } from '../accuracy';
import { Effect, Purpose } from '../constants';
import { applyRoll, criticalThreshold, damageBeforeRoll, DIVISION_BY_ZERO, hitThreshold } from '../damage';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { hasDesyncClause } from '../desync-clause';
import { accuracyRoll, criticalRoll, damageRoll, lowBits, psywaveRoll, twoToFive } from '../draws';
import { fixedDamage } from '../moves/fixed-damage';
import { oneHitKoDamage } from '../moves/one-hit-ko';
import { psywaveBound } from '../moves/psywave';
import { Side } from '../state';
import { HIGHEST_ROLL, LOWEST_ROLL, SURE_HIT } from './constants';

@unmanaged
export class Attack {
  /** Before the roll. Only an ordinary hit can divide by zero. */
  damage: u32;
  criticalDamage: u32;
  /** 0 if the target is out of reach, or `SURE_HIT`. */
  hitThreshold: u16;
  criticalThreshold: u8;
  effect: u8;
  /** 0 for any other move. */
  psywaveBound: u8;
  /** Super Fang does half of whatever HP are left. */
  halves: bool;
  /** Whether the roll scales the damage. A one-hit knockout draws it for nothing. */
  isScaled: bool;

  @inline
  get freezes(): bool {
    return this.damage == DIVISION_BY_ZERO;
  }

  /** The damage of one hit. */
  @inline
  rolled(critical: bool, roll: u32): u32 {
    const damage = critical ? this.criticalDamage : this.damage;
    return this.isScaled && damage > 1 ? applyRoll(damage, roll) : damage;
  }
}

export const attack = changetype<Attack>(memory.data(offsetof<Attack>(), 4));

/** Counter and Bide do what the battle has done, so they have no damage to work out. */
@inline
export function hasOwnDamage(move: MoveData): bool {
  return move.isAttack && move.effect != Effect.Counter && move.id != 0;
}

/** Describes in `attack` a move that has its own damage. */
@inline
export function describeAttack(user: Side, target: Side, move: MoveData): void {
  let threshold = move.effect == Effect.Swift ? <u32>SURE_HIT : hitThreshold(user, target, move.accuracy);
  if (isOutOfReach(target, move)) threshold = 0;
  attack.effect = <u8>move.effect;
  attack.isScaled = <i32>move.effect < Effect.OneHitKo;
  attack.psywaveBound = move.id == Move.Psywave ? <u8>psywaveBound(user) : 0;
  attack.halves = move.id == Move.SuperFang;
  if (attack.isScaled) {
    attack.criticalThreshold = <u8>criticalThreshold(user, move);
    attack.damage = damageBeforeRoll(user, target, move, false);
    attack.criticalDamage = damageBeforeRoll(user, target, move, true);
  } else {
    const isOneHit = move.effect == Effect.OneHitKo;
    if (isOneHit && user.spe < target.spe) threshold = 0;
    const damage = isOneHit ? min<u32>(oneHitKoDamage(user, target, move), target.hp) : fixedDamage(user, target, move);
    attack.criticalThreshold = 0;
    attack.damage = attack.criticalDamage = damage;
  }
  attack.hitThreshold = <u16>threshold;
}

// An attack's luck is one number: its critical hit, roll and count of hits, or Psywave's damage, or `MISS` or `FREEZE`.
const CRITICAL_LUCK: u32 = 1 << 9;
export const MISS: u32 = 2 * CRITICAL_LUCK;
export const FREEZE: u32 = MISS + 1;
export const LUCKS: u32 = FREEZE + 1;

@inline
export function luckOf(critical: bool, roll: u32, hits: u32): u32 {
  return (u32(critical) * CRITICAL_LUCK) | ((roll - LOWEST_ROLL) << 3) | hits;
}

@inline
export function isCriticalLuck(luck: u32): bool {
  return (luck & CRITICAL_LUCK) != 0;
}

@inline
export function rollOfLuck(luck: u32): u32 {
  return LOWEST_ROLL + ((luck >> 3) & 63);
}

@inline
export function hitsOfLuck(luck: u32): u32 {
  return luck & 7;
}

/** Of all its hits together, for a luck below `MISS`. */
@inline
export function damageOfLuck(luck: u32): u32 {
  return attack.psywaveBound ? luck : attack.rolled(isCriticalLuck(luck), rollOfLuck(luck)) * hitsOfLuck(luck);
}

/** Whether the attack draws a damage roll. */
@inline
export function isRolled(critical: bool): bool {
  const damage = critical ? attack.criticalDamage : attack.damage;
  return attack.isScaled ? damage > 1 : attack.effect == Effect.OneHitKo && damage != 0;
}

function drawPsywave(): u32 {
  if (hasDesyncClause()) return psywaveRoll(0, attack.psywaveBound) || MISS;
  return attack.psywaveBound == 1 ? FREEZE : psywaveRoll(1, attack.psywaveBound);
}

/** Draws as the user's Game Boy does, up to the damage, and returns the luck. A trapping move counts all its turns. */
export function drawLuck(): u32 {
  const effect = <Effect>attack.effect;
  let hits: u32 = effect == Effect.DoubleHit || effect == Effect.Twineedle ? 2 : 1;
  if (effect == Effect.Thrash) lowBits(1, Purpose.ThrashTurns);
  if (effect == Effect.Trap) hits = twoToFive(Purpose.TrapTurns);
  const critical = effect != Effect.FixedDamage && criticalRoll(attack.criticalThreshold);
  if (!critical && attack.freezes) return FREEZE;
  const roll = isRolled(critical) ? damageRoll(HIGHEST_ROLL) : <u32>HIGHEST_ROLL;
  const threshold = <u32>attack.hitThreshold;
  if (threshold != SURE_HIT && !(threshold && accuracyRoll(threshold))) return MISS;
  if (attack.psywaveBound) return drawPsywave();
  if (!attack.rolled(critical, roll)) return MISS;
  return luckOf(critical, roll, effect == Effect.MultiHit ? twoToFive(Purpose.HitCount) : hits);
}
