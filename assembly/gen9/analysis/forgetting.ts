// Clears what nothing will read, since it would only keep states apart that are alike in all that matters.

import { Ability, Item, Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { Hit } from '../hit';
import { listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { actionAt } from '../state/actions';
import { battle, monAt } from '../state/battle';
import { Mon } from '../state/mon';
import { Flag, Reach } from '../terms';
import { watched } from './branching';

/** Whether a move is still to come that may pay back the last damage taken, as Metal Burst does. */
function mayAvenge(): bool {
  for (let index = 0; index < <i32>battle.queueLength; index++) {
    const data = moveData(actionAt(index).move);
    if (data.reach == Reach.Scripted || data.has(Flag.CallsMove) || data.actsAs == Move.Instruct) return true;
  }
  return false;
}

/** Between two actions. */
export function forgetLastDamage(): void {
  if (mayAvenge()) return;
  for (let slot = 0; slot < 4; slot += battle.stride) if (monAt(slot).exists) monAt(slot).lastDamage = 0;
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

@inline function angers(mon: Mon): bool {
  return mon.abilityActsAs == Ability.Berserk || mon.abilityActsAs == Ability.AngerShell;
}
