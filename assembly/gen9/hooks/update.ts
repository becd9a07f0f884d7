// The most frequent hook. Most of its listeners are Berries, which are passed over until they could act.

import { battle, monAt } from '../state/battle';
import { Lineup, bySpeed, first, prepend } from '../state/lineup';
import { Mon, bit } from '../state/mon';
import { anyoneListensToAny, runLayers } from './dispatch';
import { Hook } from './hook';

const BEYOND_HP: u64 = ((<u64>1) << Hook.Update) | ((<u64>1) << Hook.UpdateWhenAiling);
const UPDATES: u64 = BEYOND_HP | ((<u64>1) << Hook.UpdateAtHalfHp);

// Who holds a Berry is too hard to predict, so these have no branches.

@inline function waitsOnLowHp(mon: Mon): u64 {
  return mon.hooks & (u64(mon.hp * 2 <= mon.maxHp) << Hook.UpdateAtHalfHp);
}

@inline function ifDue(mon: Mon, lineup: Lineup): Lineup {
  const ailing = u64((mon.volatiles | mon.moreVolatiles | mon.status) != 0) << Hook.UpdateWhenAiling,
    due = waitsOnLowHp(mon) | (mon.hooks & (bit(Hook.Update) | ailing));
  return select(prepend(mon, lineup), lineup, i32(due != 0) & i32(mon.hp != 0));
}

@inline function anyoneWaitsOnLowHp(): bool {
  const leads = waitsOnLowHp(monAt(0)) | waitsOnLowHp(monAt(2));
  return (battle.doubles ? leads | waitsOnLowHp(monAt(1)) | waitsOnLowHp(monAt(3)) : leads) != 0;
}

@specialised function updateListeners(): void {
  if (!anyoneListensToAny(BEYOND_HP) && !anyoneWaitsOnLowHp()) return;
  const due = battle.doubles
    ? ifDue(monAt(0), ifDue(monAt(1), ifDue(monAt(2), ifDue(monAt(3), 0))))
    : ifDue(monAt(0), ifDue(monAt(2), 0));
  for (let rest = bySpeed(due); rest; rest >>= 8) runLayers(first(rest), Hook.Update);
}

@inline export function update(): void {
  if (anyoneListensToAny(UPDATES)) updateListeners();
}
