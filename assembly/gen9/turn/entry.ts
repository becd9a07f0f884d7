// What happens when Pokémon enter: all who came in together take turns, by rank and then by speed.

import { Cause } from '../causes';
import { EventPhase } from '../event-kinds';
import { enterPhase } from '../events';
import { fieldActs, runField } from '../hooks/custom-field';
import { Layer, anyoneListens, causeOfLayer, handlerOf, listens, mayAct, ownedEffectOf } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { announceFaints } from '../mechanics/faint';
import { meetHazard } from '../mechanics/hazards';
import { grantWishes } from '../mechanics/healing-wish';
import { noteHalfHp } from '../mechanics/health';
import { grantZHealing } from '../phases/z-power';
import { battle, monAt, slotAt } from '../state/battle';
import { Lineup, append, bySpeed, first } from '../state/lineup';
import { Mon } from '../state/mon';
import { agendaItem, agendaLength, clearAgenda, detailOf, monOf, schedule, taskOf } from './agenda';

/** An effect's task is its hook; these are beyond every hook. */
enum Task {
  Wish = 126,
  Hazard,
  ZHealing,
}

/** The order of rank 0. A higher rank has a lower order. */
const USUAL_ORDER = 16;

function scheduleEffects(mon: Mon, place: i32, hook: Hook): void {
  scheduleEffect(mon, place, hook, Layer.Ability);
  scheduleEffect(mon, place, hook, Layer.Item);
  scheduleEffect(mon, place, hook, Layer.Custom);
}

@inline function scheduleEffect(mon: Mon, place: i32, hook: Hook, layer: Layer): void {
  const effect = ownedEffectOf(mon, layer);
  if (!effect.handler(hook)) return;
  const rank = <i32>(hook == Hook.SwitchIn ? effect.switchInRank : effect.anySwitchInRank);
  schedule(USUAL_ORDER - rank, place, 8 + layer, hook, mon, causeOfLayer(mon, layer));
}

function scheduleHealing(mon: Mon, place: i32): void {
  const slot = slotAt(mon.slot);
  if (slot.zHealing) schedule(USUAL_ORDER, place, 0, Task.ZHealing, mon);
  if (slot.healingWish || slot.lunarDance) schedule(USUAL_ORDER, place, 0, Task.Wish, mon);
}

/** Calls a scheduled `Action`, unless its Pokémon no longer has that ability or item. */
@inline export function runScheduled(mon: Mon, hook: Hook, effect: Cause): void {
  let handler: u32 = 0;
  if (effect == mon.itemCause) handler = handlerOf(mon, Layer.Item, hook);
  else if (effect == mon.abilityCause) handler = handlerOf(mon, Layer.Ability, hook);
  else if (!effect) handler = handlerOf(mon, Layer.Custom, hook);
  if (handler) call_indirect<void>(handler, mon);
}

@inline export function hasEntryWork(mon: Mon): bool {
  return mayAct(mon, Hook.SwitchIn) || mon.side.hazardOrder != 0 || slotAt(mon.slot).heals;
}

/** `slots` has a bit for each Pokémon that has entered. */
@hot export function enter(slots: i32): void {
  playEntries(slots);
  if (battle.result || !battle.fieldEffect) return;
  for (let rest = slots; rest; rest &= rest - 1) meetField(monAt(ctz(rest)));
}

/** The custom field has its turn last. */
@inline export function meetField(mon: Mon): void {
  if (!fieldActs(Moment.Entry) || !mon.hp) return;
  const hp = mon.hp;
  enterPhase(EventPhase.Entry);
  runField(Moment.Entry, mon);
  noteHalfHp(mon, hp);
}

@inline function playEntries(slots: i32): void {
  let concerned: Lineup = 0;
  for (let rest = anyoneListens(Hook.AnySwitchIn) ? 15 : slots; rest; rest &= rest - 1) {
    const mon = monAt(ctz(rest));
    if (listens(mon, Hook.AnySwitchIn) || (slots & rest & -rest && hasEntryWork(mon)))
      concerned = append(concerned, mon);
  }
  if (!concerned) return;

  enterPhase(EventPhase.Entry);
  clearAgenda();
  for (let rest = bySpeed(concerned), place = 0; rest; rest >>= 8, place++) {
    const mon = first(rest);
    if (listens(mon, Hook.AnySwitchIn)) scheduleEffects(mon, place, Hook.AnySwitchIn);
    if (!((slots >> (<i32>mon.slot)) & 1)) continue;
    if (slotAt(mon.slot).heals) scheduleHealing(mon, place);
    for (let hazards = <i32>mon.side.hazardOrder, laid = 1; hazards; hazards >>= 4, laid++)
      schedule(USUAL_ORDER, place, laid, Task.Hazard, mon, hazards & 15);

    if (mayAct(mon, Hook.SwitchIn)) scheduleEffects(mon, place, Hook.SwitchIn);
  }

  for (let i = 0; i < agendaLength; i++) {
    const item = agendaItem(i),
      mon = monOf(item),
      task = taskOf(item);
    if (mon.fainted) continue;
    if (task == Task.Wish) grantWishes(mon);
    else if (task == Task.ZHealing) grantZHealing(mon);
    else if (task == Task.Hazard) meetHazard(mon, detailOf(item));
    else runScheduled(mon, task, detailOf(item));
    if (announceFaints()) return;
  }
}
