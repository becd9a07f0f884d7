// The most frequent hook. Most of its listeners are Berries, which are passed over until they could act.

import { monAt } from '../state/battle';
import { Lineup, bySpeed, first, prepend } from '../state/lineup';
import { Mon } from '../state/mon';
import { anyoneListensToAny, listens, runLayers } from './dispatch';
import { Hook } from './hook';

const UPDATES: u64 =
  ((<u64>1) << Hook.Update) | ((<u64>1) << Hook.UpdateAtHalfHp) | ((<u64>1) << Hook.UpdateWhenAiling);

@inline function ifDue(mon: Mon, lineup: Lineup): Lineup {
  if (!(mon.hooks & UPDATES)) return lineup;
  const low = listens(mon, Hook.UpdateAtHalfHp) && mon.hp * 2 <= mon.maxHp;
  const ailing = listens(mon, Hook.UpdateWhenAiling) && (mon.volatiles | mon.status) != 0;
  return (low || ailing || listens(mon, Hook.Update)) && mon.hp ? prepend(mon, lineup) : lineup;
}

function updateListeners(): void {
  const due = ifDue(monAt(0), ifDue(monAt(1), ifDue(monAt(2), ifDue(monAt(3), 0))));
  for (let rest = bySpeed(due); rest; rest >>= 8) runLayers(first(rest), Hook.Update);
}

@inline export function update(): void {
  if (anyoneListensToAny(UPDATES)) updateListeners();
}
