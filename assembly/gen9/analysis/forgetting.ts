// Clears what nothing will read, since it would only keep states apart that are alike in all that matters.

import { Ability, Item } from '../data/ids.generated';
import { Hit } from '../hit';
import { listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { battle, monAt } from '../state/battle';
import { Flag, Outcome } from '../terms';
import { watched } from './branching';
import { angers, mayAvenge, mayRecallAttacks } from './readers';

/** Between two actions. */
export function forgetLastDamage(): void {
  if (mayAvenge()) return;
  for (let slot = 0; slot < 4; slot += battle.stride) if (monAt(slot).exists) monAt(slot).lastDamage = 0;
}

/** Between two actions, while HP is open. With `isLastStep`, nothing is kept for a later turn. */
export function forgetAttacks(isLastStep: bool): void {
  const forgetsAll = isLastStep && !mayRecallAttacks();
  for (let slot = 0; slot < 4; slot += battle.stride) {
    const mon = monAt(slot);
    if (!mon.exists) continue;
    mon.hurtTo = min<u16>(mon.hurtTo, 1);
    if (!forgetsAll) continue;
    mon.hurtTo = mon.timesAttacked = mon.lastAttacker = mon.lastAttackerSlot = mon.earlierAttacker = 0;
    mon.damagedBy = 0;
    mon.attackedThisTurn = false;
    if (mon.outcome) mon.outcome = <u8>Outcome.Succeeded;
  }
  if (forgetsAll) battle.lastSuccess = 0;
}

/** Once the next hit has begun. */
export function forgetEarlierHits(hit: Hit): void {
  for (let index = 0; index < <i32>hit.targetCount; index++) {
    const strike = hit.strikeAt(index);
    if (strike.settled && ((<i32>hit.landing) >> index) & 1) continue;
    strike.base = strike.finalModifier = 0;
    strike.crit = false;
  }
  if (forgetsTotal(hit)) hit.totalDamage = 0;
}

/** Once the last hit has landed. Most of what follows asks only whether it did any damage. */
export function forgetHits(hit: Hit): void {
  const isRead = battle.scripted || hit.targetCount > 1 || hit.has(Flag.SmartTarget) || mayAvenge();
  for (let index = 0; index < <i32>hit.targetCount; index++) {
    const strike = hit.strikeAt(index);
    strike.base = strike.finalModifier = 0;
    if (isRead) continue;
    strike.crit = false;
    strike.damage = min(strike.damage, 1);
  }
  hit.planned = 0;
  if (watched.exists && !battle.scripted) hit.number = min<u8>(hit.number, 1);
  if (forgetsTotal(hit)) hit.totalDamage = 0;
}

/** Whether the sum of the hits so far cannot bear on a knockout, so that hits that began at different HP can merge. */
export function forgetsTotal(hit: Hit): bool {
  if (!watched.exists || hit.recoil || hit.user.holds(Item.ShellBell)) return false;
  if (battle.scripted && listens(watched, Hook.AfterHits)) return false;
  return !angers(watched) && !(watched.has(Ability.WanderingSpirit) && angers(hit.user));
}
