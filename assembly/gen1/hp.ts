import { EventKind, Reason, Volatile } from './constants';
import { emit } from './events';
import { hitSubstitute } from './moves/substitute';
import { battle, Side } from './state';

/** Returns how much was lost. */
@inline
export function loseHp(side: Side, amount: u32, reason: Reason): u32 {
  const hp = <u32>side.hp;
  const lost = min(hp, amount);
  side.hp = <u16>(hp - lost);
  emit(EventKind.Damage, side, reason, hp - lost);
  return lost;
}

@inline
export function gainHp(side: Side, amount: u32, reason: Reason): void {
  side.hp = <u16>min<u32>(side.maxHp, <u32>side.hp + amount);
  emit(EventKind.Heal, side, reason, side.hp);
}

/** Deals the last damage to a target or its substitute. Returns whether that broke the substitute. */
@inline
export function dealDamage(target: Side): bool {
  const damage = <u32>battle.lastDamage;
  if (!damage) return false;
  if (target.has(Volatile.Substitute)) return hitSubstitute(target, damage);
  takeHit(target, damage, Reason.None);
  return false;
}

/** GLITCH: if the user has a substitute, damage that it deals to itself goes to its opponent's, or nowhere. */
export function hurtSelf(user: Side, foe: Side, damage: u32, reason: Reason): void {
  battle.lastDamage = <u16>damage;
  if (!user.has(Volatile.Substitute)) takeHit(user, damage, reason);
  else if (foe.has(Volatile.Substitute)) hitSubstitute(foe, damage);
}

/** A knockout cuts the last damage down to the HP that there was. */
@inline
function takeHit(side: Side, damage: u32, reason: Reason): void {
  battle.lastDamage = <u16>loseHp(side, damage, reason);
}
