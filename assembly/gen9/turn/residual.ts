// The end of the turn, in the order of `EndOfTurn`.

import { byMove, bySideCondition, byTerrain, byWeather } from '../causes';
import { Move, Type } from '../data/ids.generated';
import { EventKind, EventPhase } from '../event-kinds';
import { emit, enterPhase } from '../events';
import { condition, oneTurnVolatiles, residualVolatiles } from '../hooks/condition';
import { fieldActs, runField } from '../hooks/custom-field';
import { Layer, anyoneListens, causeOfLayer, mayAct, ownedEffectOf, run } from '../hooks/dispatch';
import { EndOfTurn } from '../hooks/end-of-turn';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { update } from '../hooks/update';
import { changeField } from '../mechanics/custom-field';
import { announceFaints } from '../mechanics/faint';
import { clearTerrain, clearWeather, endField, isFleeting, onTerrain, weather } from '../mechanics/field';
import { heal, hurt } from '../mechanics/health';
import { GUARDS, HAZARDS, removeSideConditions } from '../mechanics/sides';
import { tickStatus } from '../mechanics/status';
import { buffet, isStorm } from '../mechanics/storms';
import { removeVolatile } from '../mechanics/volatiles';
import { landFutureMove } from '../phases/future-move';
import { Rule } from '../rules';
import { Side, battle, monAt, sideAt, slotAt } from '../state/battle';
import { Lineup, actives, append, bySpeed, first, occupants } from '../state/lineup';
import { Mon, NOBODY, monById } from '../state/mon';
import { lowest, withoutLowest } from '../state/volatiles';
import { ENDLESS, Field, SideCondition, Status, Terrain, Volatile } from '../terms';
import { agendaItem, agendaLength, clearAgenda, detailOf, monOf, orderOf, schedule, taskOf } from './agenda';
import { runScheduled } from './entry';
import { updateSpeeds } from './queue';

/** Tasks that share a step and a Pokémon go in this order. */
enum Task {
  Weather,
  FutureMove,
  Wish,
  SideTimer,
  FieldTimer,
  TerrainTimer,
  CustomFieldTimer,
  // The rest befall one Pokémon, and lapse if it has fainted.
  SeaOfFire,
  GrassyTerrain,
  Status,
  Volatile,
  Effect,
}

/** The statuses that act at the end of a turn. The custom ones follow bad poison. */
const AILMENTS = (1 << Status.Brn) | (1 << Status.Psn) | (-1 << Status.Tox);

/** Whether anything waits in a slot, or the ground there does anything. */
function isEventful(slot: i32): bool {
  if (slotAt(slot).waiting) return true;
  return (
    monAt(slot).active && (battle.terrain == Terrain.GrassyTerrain || sideAt(slot >> 1).has(SideCondition.FirePledge))
  );
}

/** True if nothing is due for the field, a side or a slot, which is usual. */
@inline function isFieldQuiet(): bool {
  const sides = (<i32>(sideAt(0).conditions | sideAt(1).conditions)) & ~HAZARDS;
  const slots = slotAt(0).waiting | slotAt(1).waiting | slotAt(2).waiting | slotAt(3).waiting;
  return !(sides | slots | battle.weather | battle.terrain | battle.fieldEffectTurns) && !battle.anyField;
}

@inline function isAiling(mon: Mon): bool {
  return ((AILMENTS >> (<i32>mon.status)) & 1) != 0;
}

@inline function hasOwnWork(mon: Mon): bool {
  return mon.active && (mayAct(mon, Hook.Residual) || isAiling(mon) || mon.isAnyIn(residualVolatiles));
}

/** Those for whom there may be anything to do, by slot. */
@inline function concerned(quiet: bool): Lineup {
  let lineup: Lineup = 0;
  for (let rest = occupants(); rest; rest >>= 8) {
    const mon = first(rest);
    if (hasOwnWork(mon) || (!quiet && isEventful(mon.slot))) lineup = append(lineup, mon);
  }
  return lineup;
}

function scheduleSlot(mon: Mon, place: i32): void {
  if (slotAt(mon.slot).futureTurns) schedule(EndOfTurn.FutureMove, place, 0, Task.FutureMove, mon);
  if (slotAt(mon.slot).wishTurns) schedule(EndOfTurn.Wish, place, 0, Task.Wish, mon);
  if (mon.side.has(SideCondition.FirePledge)) schedule(EndOfTurn.Recovery, place, 0, Task.SeaOfFire, mon);
  if (battle.terrain == Terrain.GrassyTerrain) schedule(EndOfTurn.Recovery, place, 0, Task.GrassyTerrain, mon);
}

@hot function scheduleOwn(mon: Mon, place: i32): void {
  scheduleEffect(mon, place, Layer.Ability);
  scheduleEffect(mon, place, Layer.Item);
  if (battle.scripted) scheduleEffect(mon, place, Layer.Custom);

  if (isAiling(mon))
    schedule(mon.status == Status.Brn ? EndOfTurn.Burn : EndOfTurn.Poison, place, 0, Task.Status, mon, mon.status);
  for (let rest = mon.volatilesIn(residualVolatiles); v128.any_true(rest); rest = withoutLowest(rest)) {
    schedule(condition(lowest(rest)).step, place, 0, Task.Volatile, mon, lowest(rest));
  }
}

@inline function scheduleEffect(mon: Mon, place: i32, layer: Layer): void {
  const effect = ownedEffectOf(mon, layer);
  if (effect.handler(Hook.Residual))
    schedule(effect.residualStep, place, layer, Task.Effect, mon, causeOfLayer(mon, layer));
}

function tickWeather(): void {
  if (battle.weatherTurns && !--battle.weatherTurns) return clearWeather();
  emit(EventKind.WeatherUpkeep, NOBODY, byWeather(battle.weather));
  const kind = weather();
  if (isStorm(kind) || (kind && anyoneListens(Hook.Weather))) {
    for (let rest = bySpeed(actives()); rest; rest >>= 8) {
      const mon = first(rest);
      run(mon, Hook.Weather);
      if (isStorm(kind)) buffet(mon, kind);
    }
  }
  update();
}

// Each of these returns false if its effect ran out, after which faints wait: Perish Song takes everyone together.

function tickVolatile(mon: Mon, volatile: Volatile): bool {
  if (!mon.is(volatile)) return false;
  const rules = condition(volatile);
  if (rules.duration) {
    mon.setTimer(volatile, mon.timer(volatile) - 1);
    if (!mon.timer(volatile)) {
      removeVolatile(mon, volatile);
      return false;
    }
  }
  if (rules.residual) call_indirect<void>(rules.residual, mon);
  return true;
}

function tickSide(side: Side, effect: SideCondition): bool {
  const turns = side.count(effect) - 1;
  if (turns > 0) side.setCount(effect, turns);
  else removeSideConditions(side, 1 << effect);
  return turns > 0;
}

function tickField(field: Field): bool {
  const turns = battle.turnsOf(field);
  if (turns == 1) endField(field);
  else if (turns && turns != ENDLESS) battle.setTurns(field, turns - 1);
  return turns > 1;
}

/** `terrain` and `turns` are as this end of turn began. A terrain that was laid since then keeps all its turns. */
function tickTerrain(terrain: Terrain, turns: i32): bool {
  if (<i32>battle.terrain != terrain) {
    if (turns == 1 && battle.follows(Rule.TerrainEndsWithReplaced)) clearTerrain();
    return false;
  }
  if (battle.terrainTurns && !--battle.terrainTurns) clearTerrain();
  return battle.terrain != Terrain.None;
}

function scheduleField(): void {
  if (battle.weather) schedule(EndOfTurn.Weather, 0, 0, Task.Weather, NOBODY);
  for (let index = 0; index < 2; index++) {
    for (let rest = (<i32>sideAt(index).conditions) & ~(HAZARDS | GUARDS); rest; rest &= rest - 1)
      schedule(EndOfTurn.SideTimers, 0, ctz(rest), Task.SideTimer, monAt(index * 2), ctz(rest));
  }
  for (let field = Field.TrickRoom; battle.anyField && field <= Field.WaterSport; field++) {
    if (battle.has(field) && !isFleeting(field)) schedule(EndOfTurn.FieldTimers, 0, 0, Task.FieldTimer, NOBODY, field);
  }
  if (battle.terrain)
    schedule(
      EndOfTurn.FieldTimers,
      0,
      0,
      Task.TerrainTimer,
      NOBODY,
      (<i32>battle.terrain) | ((<i32>battle.terrainTurns) << 8),
    );
  if (battle.fieldEffectTurns) schedule(EndOfTurn.FieldTimers, 0, 0, Task.CustomFieldTimer, NOBODY);
}

/** These have no place of their own, and run out after all else. */
function tickLastTimers(): void {
  for (let index = 0; index < 2; index++)
    if ((<i32>sideAt(index).conditions) & GUARDS) removeSideConditions(sideAt(index), GUARDS);
  tickField(Field.FairyLock);
  tickField(Field.EchoedVoice);
  tickField(Field.IonDeluge);
}

// These return whether faints are announced after the task.

@hot function performOwn(task: Task, mon: Mon, detail: i32): bool {
  if (mon.fainted) return false;
  if (task == Task.Effect) runScheduled(mon, Hook.Residual, detail);
  else if (task == Task.Volatile) return tickVolatile(mon, detail);
  else if (task == Task.Status) {
    if (<i32>mon.status == detail) tickStatus(mon);
  } else if (task == Task.GrassyTerrain) {
    if (onTerrain(mon, Terrain.GrassyTerrain)) heal(mon, mon.maxHp / 16, mon, byTerrain(Terrain.GrassyTerrain));
  } else if (!mon.hasType(Type.Fire)) hurt(mon, mon.maxHp / 8, NOBODY, bySideCondition(SideCondition.FirePledge));
  return true;
}

function performForField(task: Task, mon: Mon, detail: i32): bool {
  const slot = slotAt(mon.slot);
  if (task == Task.Weather) tickWeather();
  else if (task == Task.SideTimer) return tickSide(mon.side, detail);
  else if (task == Task.FieldTimer) return tickField(detail);
  else if (task == Task.TerrainTimer) return tickTerrain(detail & 255, detail >> 8);
  else if (task == Task.CustomFieldTimer) {
    if (battle.fieldEffectTurns && !--battle.fieldEffectTurns) changeField(0);
  } else if (task == Task.FutureMove) {
    if (slot.futureTurns != ENDLESS && !--slot.futureTurns)
      landFutureMove(slot.futureMove, monById(slot.futureSource), mon);
  } else if (slot.wishTurns != ENDLESS && !--slot.wishTurns)
    heal(mon, slot.wishHp, monById(slot.wisher), byMove(Move.Wish));
  return true;
}

@inline function perform(task: Task, mon: Mon, detail: i32): bool {
  return task >= Task.SeaOfFire ? performOwn(task, mon, detail) : performForField(task, mon, detail);
}

/** Returns whether the battle is over. */
function tickCustomField(): bool {
  for (let rest = bySpeed(actives()); rest; rest >>= 8) {
    if (first(rest).hp) runField(Moment.EndOfTurn, first(rest));
    if (announceFaints()) return true;
  }
  return false;
}

@hot export function runResidual(): void {
  if (fieldActs(Moment.EndOfTurn) && tickCustomField()) return;
  const quiet = isFieldQuiet(),
    lineup = concerned(quiet);
  // Speeds matter only if several Pokémon may act.
  if (lineup > 255 || battle.weather || battle.terrain) updateSpeeds();
  clearAgenda();
  for (let rest = bySpeed(lineup), place = 0; rest; rest >>= 8, place++) {
    if (!quiet) scheduleSlot(first(rest), place);
    scheduleOwn(first(rest), place);
  }
  if (!quiet) scheduleField();

  for (let i = 0; i < agendaLength; i++) {
    const item = agendaItem(i);
    enterPhase(EventPhase.EndOfTurn + orderOf(item));
    if (perform(taskOf(item), monOf(item), detailOf(item)) && announceFaints()) return;
  }
  enterPhase(EventPhase.EndOfTurn + EndOfTurn.Last);
  if (!quiet) tickLastTimers();
  monAt(0).unmarkAll(oneTurnVolatiles);
  monAt(1).unmarkAll(oneTurnVolatiles);
  monAt(2).unmarkAll(oneTurnVolatiles);
  monAt(3).unmarkAll(oneTurnVolatiles);
  emit(EventKind.Upkeep);
}
