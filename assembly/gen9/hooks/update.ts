// The most frequent hook. Most of its listeners are Berries, which are passed over until they could act.

import { battle, monAt } from '../state/battle';
import { Lineup, bySpeed, first, prepend } from '../state/lineup';
import { Mon, bit } from '../state/mon';
import { anyoneListensToAny, runLayers } from './dispatch';
import { Hook } from './hook';

const UPDATES: u64 =
  ((<u64>1) << Hook.Update) | ((<u64>1) << Hook.UpdateAtHalfHp) | ((<u64>1) << Hook.UpdateWhenAiling);

@inline function ifDue(mon: Mon, lineup: Lineup): Lineup {
  const low = (<u64>(mon.hp * 2 <= mon.maxHp)) << Hook.UpdateAtHalfHp,
    ailing = (<u64>((mon.volatiles | mon.moreVolatiles | mon.status) != 0)) << Hook.UpdateWhenAiling;
  return select(
    prepend(mon, lineup),
    lineup,
    (<i32>((mon.hooks & (bit(Hook.Update) | low | ailing)) != 0)) & (<i32>(mon.hp != 0)),
  );
}

@specialised function updateListeners(): void {
  const due = battle.doubles
    ? ifDue(monAt(0), ifDue(monAt(1), ifDue(monAt(2), ifDue(monAt(3), 0))))
    : ifDue(monAt(0), ifDue(monAt(2), 0));
  for (let rest = bySpeed(due); rest; rest >>= 8) runLayers(first(rest), Hook.Update);
}

@inline export function update(): void {
  if (anyoneListensToAny(UPDATES)) updateListeners();
}
