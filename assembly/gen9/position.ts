// What it takes, besides writing fields, to build a battle from a written position and to introduce one.

import { byField, bySideCondition, bySpecies, byTerrain, byWeather, causeOf } from './causes';
import { Ability, Move } from './data/ids.generated';
import { moveData } from './data/tables.generated';
import { EventKind } from './event-kinds';
import { emit } from './events';
import { condition } from './hooks/condition';
import { Layer, effectOf, handlerOf } from './hooks/dispatch';
import { Hook } from './hooks/hook';
import { MoveHook, hasHook } from './hooks/move';
import { setTerrain, setWeather } from './mechanics/field';
import { borrowSlot } from './mechanics/move-slots';
import { HAZARDS, putSideCondition } from './mechanics/sides';
import { maxHpFor, setSpecies } from './mechanics/species';
import { terastallize } from './mechanics/terastallization';
import { battle, sideAt } from './state/battle';
import { actives, first } from './state/lineup';
import { NOBODY, monById } from './state/mon';
import { timerPlace } from './state/volatiles';
import { CauseKind, Field, Request, SideCondition, Terrain, Volatile, Weather } from './terms';
import { enter } from './turn/entry';
import { updateSpeeds } from './turn/queue';
import { resume } from './turn/setup';

/** Gives a Pokémon the HP, stats, types and ability that follow from its written species and base ability. */
export function shapeMember(id: i32): void {
  const mon = monById(id),
    current = mon.species;
  setSpecies(mon, mon.baseSpecies);
  mon.hp = mon.maxHp = maxHpFor(mon);
  mon.ability = mon.baseAbility;
  setSpecies(mon, current);
}

/** Starts a weather and a terrain, either of which may be none, for their usual number of turns. */
export function shapeField(weather: Weather, terrain: Terrain): void {
  setWeather(weather, NOBODY, 0);
  setTerrain(terrain, NOBODY, 0);
}

export function terastallizeMember(id: i32): void {
  terastallize(monById(id));
}

export function lendMove(id: i32, slot: i32, move: Move, pp: i32): void {
  borrowSlot(monById(id), slot, move, pp);
}

export function layCondition(side: i32, condition: SideCondition, count: i32): void {
  putSideCondition(sideAt(side), condition, count);
}

/** The place of a condition's timer, or 0 if it has none. */
export function timerOf(volatile: Volatile): i32 {
  return timerPlace(volatile);
}

/** The turns that a condition usually lasts, or 0. */
export function usualTurns(volatile: Volatile): i32 {
  return condition(volatile).duration;
}

/** Whether a move acts before the turn's moves, as Focus Punch does. */
export function takesReadying(move: Move): bool {
  return hasHook(moveData(move), MoveHook.Ready);
}

/**
 * Plays everyone's switch-in effects, or else only those that rank below the usual. These follow from the field or the
 * Pokémon itself, as Protosynthesis, Booster Energy and the Seeds do.
 */
export function arrive(inFull: bool): void {
  if (inFull) enter(battle.doubles ? 15 : 5);
  for (let rest = inFull ? 0 : actives(); rest; rest >>= 8) {
    for (let layer = 0; layer < Layer.Custom; layer++) {
      const mon = first(rest),
        handler = handlerOf(mon, layer, Hook.SwitchIn);
      if (handler && effectOf(mon, layer).switchInRank < 0 && !mon.has(Ability.Costar))
        call_indirect<void>(handler, mon);
    }
  }
  updateSpeeds();
}

/** A position that was written by hand has yet to get what follows from its field. */
export function resumePosition(byHand: bool): void {
  battle.underWay = true;
  if (battle.result) battle.request = <u8>Request.End;
  if (byHand) {
    resume();
    arrive(false);
  }
  resume();
}

/** The events that would bring a viewer to the position as it stands. */
export function introduce(): void {
  emit(EventKind.BattleStart);
  for (let rest = actives(); rest; rest >>= 8) {
    const mon = first(rest);
    emit(EventKind.Switch, mon, bySpecies((mon.illusion ? monById(mon.illusion) : mon).baseSpecies), mon.tera);
  }
  if (battle.weather) emit(EventKind.Weather, NOBODY, byWeather(battle.weather));
  if (battle.terrain) emit(EventKind.FieldStart, NOBODY, byTerrain(battle.terrain));
  if (battle.fieldEffect) emit(EventKind.FieldStart, NOBODY, causeOf(CauseKind.FieldEffect, battle.fieldEffect));
  for (let field = Field.TrickRoom; field <= Field.MagicRoom; field++) {
    if (battle.has(field)) emit(EventKind.FieldStart, NOBODY, byField(field));
  }
  for (let index = 0; index < 2; index++) {
    for (let rest = <i32>sideAt(index).conditions; rest; rest &= rest - 1) {
      const layers = HAZARDS & rest & -rest ? sideAt(index).count(ctz(rest)) : 1;
      for (let layer = 0; layer < layers; layer++) emit(EventKind.SideStart, NOBODY, bySideCondition(ctz(rest)), index);
    }
  }
  if (battle.result) emit(EventKind.Result, NOBODY, 0, battle.result);
  else emit(EventKind.Turn, NOBODY, 0, battle.turn);
}
