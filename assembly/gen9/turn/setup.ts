// Brings a battle from its sets, or from a written position, to its first request.

import { Result } from '../../battle/results';
import { championsTable } from '../data/champions';
import { EventKind, EventPhase } from '../event-kinds';
import { emit, enterPhase } from '../events';
import { item } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { refreshAll } from '../hooks/refresh';
import { openOnField } from '../mechanics/custom-field';
import { checkWin } from '../mechanics/faint';
import { fullPp, setMove } from '../mechanics/move-slots';
import { maxHpFor, setSpecies } from '../mechanics/species';
import { updateSpeed } from '../mechanics/stats';
import { attemptsToWake } from '../mechanics/status';
import { bringOn } from '../mechanics/switching';
import { refreshTypes } from '../mechanics/types';
import { clearScratch } from '../scratch';
import { Side, battle, monAt, place, sideAt } from '../state/battle';
import { FIRST_EXTRA_ID, TEAM_SIZE } from '../state/layout';
import { Mon, NOBODY, monById } from '../state/mon';
import { Request, Status } from '../terms';
import { queueEntry } from './actions';
import { pickCount, requestMoves, requestSwitches } from './options';
import { leadWithAble, separateParties } from './parties';
import { updateSpeeds } from './queue';
import { isTurnOver, markFaintedForReplacement, playOn } from './turn';

NOBODY.fainted = true;
NOBODY.sideIndex = 2;
NOBODY.slot = 0;

@inline function memberId(side: Side, index: i32): i32 {
  return (index < TEAM_SIZE ? 1 : FIRST_EXTRA_ID - TEAM_SIZE) + <i32>side.index * TEAM_SIZE + index;
}
@inline function memberOf(side: Side, index: i32): Mon {
  return monById(memberId(side, index));
}

function prepareMon(mon: Mon): void {
  mon.ability = mon.baseAbility = mon.setAbility;
  setSpecies(mon, (mon.baseSpecies = mon.setSpecies));
  mon.hp = mon.maxHp = maxHpFor(mon);
  for (let slot = 0; slot < 4; slot++)
    setMove(mon, slot, mon.move(slot), fullPp(mon.move(slot)), fullPp(mon.move(slot)));
  const equip = item(mon.item).handler(Hook.BattleStart);
  if (equip) call_indirect<void>(equip, mon);
  mon.altered = false;
}

/** Before `prepare`. */
export function playChampions(): void {
  battle.moveTable = championsTable();
}

/** Fills in a zeroed state in which the sets and the options have been written. Nobody has entered yet. */
export function prepare(): void {
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index);
    side.index = <u8>index;
    side.size = side.registered;
    for (let position = 0; position < <i32>side.size; position++) {
      const mon = memberOf(side, position);
      mon.id = <u8>memberId(side, position);
      mon.sideIndex = <u8>index;
      prepareMon(mon);
      place(mon, position);
      if (mon.level > 100) battle.beyondHundred = true;
    }
    if (battle.story) arrangeSide(index);
  }
}

/** Gives each trainer of a side a slot, once its Pokémon have been placed in any order. */
export function arrangeSide(index: i32): void {
  const side = sideAt(index);
  if (side.alone) {
    const standIn = memberOf(side, side.registered);
    standIn.id = <u8>memberId(side, side.registered);
    standIn.sideIndex = <u8>index;
    standIn.trainer = 1;
    standIn.fainted = standIn.faintQueued = true;
    place(standIn, side.size++);
  }
  separateParties(side);
}

/** Asks for the teams' order if there is a team preview, and otherwise plays up to the first turn. */
export function begin(): Result {
  clearScratch();
  battle.request = <u8>Request.TeamPreview;
  if (battle.bring) return Result.None;
  sendLeads();
  return playOn();
}

export function pickTeam(side: Side, choice: i32): void {
  side.size = <u8>pickCount(side);
  side.order = 0;
  side.standing = 0;
  battle.occupants &= 0xffff0000 >>> (<u32>side.index * 16);
  for (let position = 0; choice; position++, choice >>>= 4) place(memberOf(side, (choice & 15) - 1), position);
}

function takeInTheHurt(): void {
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index);
    leadWithAble(side);
    for (let position = 0; position < <i32>side.size; position++) {
      const mon = side.member(position);
      if (mon.status == Status.Slp && !mon.statusTurns) mon.statusTurns = <u8>attemptsToWake(mon);
    }
  }
  // At team preview a side may have brought none but the fainted.
  checkWin();
}

export function sendLeads(): void {
  emit(EventKind.BattleStart);
  enterPhase(EventPhase.Switch);

  if (battle.fieldEffect) openOnField();
  if (battle.comesHurt) takeInTheHurt();
  for (let slot = 0; slot < 4 && !battle.result; slot++) {
    const mon = monAt(slot);
    if (mon.fainted) continue;
    bringOn(mon, EventKind.Switch, 0);
    updateSpeed(mon);
    queueEntry(mon);
  }
}

// For a written position.

export function placeMember(id: i32, position: i32): void {
  place(monById(id), position);
}

/** Puts the leading Pokémon on the field with no switch-in effects. */
export function enterQuietly(): void {
  for (let slot = 0; slot < 4; slot++) monAt(slot).active = !monAt(slot).fainted;
  refreshAll();
}

/** Works out all that follows from the written fields, and makes the request. */
export function resume(): void {
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index);
    for (let position = 0; position < <i32>side.size; position++) {
      const mon = side.member(position);
      mon.fainted = mon.faintQueued = mon.hp == 0;
      mon.active = mon.active && !mon.fainted;
      place(mon, position);
      refreshTypes(mon);
    }
  }
  refreshAll();
  updateSpeeds();
  battle.options0 = battle.options1 = battle.options2 = battle.options3 = 0;
  if (checkWin()) return;
  if (isTurnOver()) markFaintedForReplacement();
  if (!requestSwitches()) requestMoves();
}
