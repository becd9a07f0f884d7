// Fissure, Guillotine and Horn Drill: 65,535 damage, put through the type chart and the roll like any other.
import { lands } from '../accuracy';
import { describeMiss, strike } from '../attack';
import { EventKind } from '../constants';
import { applyTypes, criticalThreshold } from '../damage';
import { MoveData } from '../data/moves';
import { criticalRoll, damageRoll } from '../draws';
import { emit } from '../events';
import { battle, Side } from '../state';

/** 0 if the target is faster or immune. */
export function oneHitKoDamage(user: Side, target: Side, move: MoveData): u32 {
  return user.spe < target.spe ? 0 : applyTypes(0xffff, user, target, move);
}

export function oneHitKo(user: Side, target: Side, move: MoveData): void {
  // The roll is made, and changes nothing.
  criticalRoll(criticalThreshold(user, move));
  battle.lastDamage = 0;
  if (user.spe < target.spe) return emit(EventKind.Immune, target);
  const damage = oneHitKoDamage(user, target, move);
  if (damage) battle.lastDamage = <u16>damageRoll(damage);
  if (!lands(user, target, move) || !damage) return describeMiss(user, target, move);
  strike(user, target);
  emit(EventKind.OneHitKo, target);
}
