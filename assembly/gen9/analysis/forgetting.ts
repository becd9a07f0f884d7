// Clears what nothing will read, since it would only keep states apart that are alike in all that matters.

import { Item, Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { Hit } from '../hit';
import { anyoneListens, listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { battle, monAt } from '../state/battle';
import { Flag, Reach } from '../terms';
import { actionAt } from '../turn/queue';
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
  if (watched.exists && !hit.recoil && !hit.user.holds(Item.ShellBell) && !listens(watched, Hook.AfterHits))
    hit.totalDamage = 0;
}

/** Once the last hit has landed. Most of what follows asks only whether it did any damage. */
export function forgetHits(hit: Hit): void {
  const mayAnswer = battle.scripted || battle.gas || anyoneListens(Hook.AfterHits) || anyoneListens(Hook.HalfHp);
  const isRead = mayAnswer || mayAvenge();
  hit.planned = 0;
  for (let index = 0; index < <i32>hit.targetCount; index++) {
    const strike = hit.strikeAt(index);
    strike.base = strike.finalModifier = 0;
    if (isRead) continue;
    strike.crit = false;
    strike.damage = min(strike.damage, 1);
  }
}
