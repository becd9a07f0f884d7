// One step of a battle: from a pair of choices to the next request. A turn can pause between any two actions.

import { Result } from '../../battle/results';
import { MOST_ACTIONS_IN_STEP, MOST_PAUSES_IN_TURN, bound } from '../bounds';
import { Move } from '../data/ids.generated';
import { pickBit } from '../draw';
import { EventKind, EventPhase, Purpose } from '../event-kinds';
import { emit, enterPhase } from '../events';
import { NO_HIT, forgetHit } from '../hit';
import { anyoneListens } from '../hooks/dispatch';
import { EndOfTurn } from '../hooks/end-of-turn';
import { Hook } from '../hooks/hook';
import { update } from '../hooks/update';
import { anyoneMarked, markExit, reviewDepartures } from '../mechanics/departures';
import { announceFaints } from '../mechanics/faint';
import { noteHalfHp } from '../mechanics/health';
import { announceWithdrawal, canBeDragged, hasBench, replace } from '../mechanics/switching';
import { removeVolatile } from '../mechanics/volatiles';
import { Rule } from '../rules';
import { clearScratch, scratch } from '../scratch';
import { ActionKind, Band } from '../state/action-kinds';
import { actionAt } from '../state/actions';
import { anyOlderVolatiles, battle, monAt, sideAt } from '../state/battle';
import { first, foesOf, occupants } from '../state/lineup';
import { Mon, NOBODY, monById } from '../state/mon';
import { CAUGHT } from '../story/codes';
import { slotChoice } from '../story/options';
import { isWild, leaveBattle, openBall } from '../story/wild';
import { Exit, Outcome, Request, Volatile } from '../terms';
import { choose, perform } from './actions';
import { enter } from './entry';
import { requestMoves, requestSwitches } from './options';
import { nextIs, rankAll, takeNext, updateSpeeds } from './queue';
import { runResidual } from './residual';
import { pickTeam, sendLeads } from './setup';

/** Plays legal choices, with 0 for a side that waits. */
@specialised export function step(p1: i32, p2: i32): Result {
  openStep(p1, p2);
  return playOn();
}

@hot export function openStep(p1: i32, p2: i32): void {
  clearScratch();
  if (battle.request == Request.TeamPreview) {
    pickTeam(sideAt(0), p1);
    pickTeam(sideAt(1), p2);
    sendLeads();
  } else {
    if (battle.request == Request.Switch) {
      bound(++battle.pauses <= <u8>MOST_PAUSES_IN_TURN);
      reviewDepartures();
      updateSpeeds();
    }
    if (!battle.story) chooseAll(p1 | (p2 << 16));
    else if (battle.inBall) return openBall((p1 & 255) == CAUGHT);
    else chooseInStory(p1, p2);
    if (battle.request == Request.Move) {
      battle.ownTurn = false;
      battle.residualDue = true;
      update();
      rankAll();
    }
  }
}

/** `choices` has a byte for each slot. */
@inline function chooseAll(choices: i32): void {
  for (let slot = 0; slot < 4; slot += battle.stride)
    if (battle.options(slot)) choose(monAt(slot), (choices >> (slot << 3)) & 255);
}

function chooseInStory(p1: i32, p2: i32): void {
  for (let slot = 0; slot < 4; slot += battle.stride)
    if (battle.options(slot)) choose(monAt(slot), slotChoice(slot < 2 ? p1 : p2, slot & 1));
}

/** Runs the queue until a player must choose or the battle is over. */
@inline export function playOn(): Result {
  return closeStep(playActions(true));
}

/** One action, or the end of the turn, on a state that may have been put in place since the last. */
export function playNext(): bool {
  reviewDepartures();
  return playActions(false);
}

/** Returns whether the step ends before the turn does. The compiler inlines the actions only while this is their one caller. */
@hot function playActions(all: bool): bool {
  while (!isTurnOver()) {
    bound(++scratch.actions <= MOST_ACTIONS_IN_STEP);
    if (isResidualNext() ? residual() : nextAction()) return true;
    if (!all) break;
  }
  return false;
}

@hot export function closeStep(paused: bool): Result {
  assert(!scratch.faints || battle.result);
  if (battle.result) finish();
  else if (!paused) {
    if (!battle.ownTurn) nextTurn();
    requestMoves();
  }
  return battle.result;
}

@inline export function isTurnOver(): bool {
  return !battle.queueLength && !battle.residualDue;
}
@inline function isResidualNext(): bool {
  return battle.residualDue && (!battle.queueLength || actionAt(0).band == Band.AfterResidual);
}

// These two return whether the step ends here.

@inline function nextAction(): bool {
  const action = takeNext(),
    mon = action.mon,
    entering = action.kind == ActionKind.Enter,
    hp = mon.hp;
  if (!perform(action)) return false;
  if (!settle()) return battle.result != Result.None;
  if (entering) noteHalfHp(mon, hp);
  if (scratch.departing && askForReplacements()) return true;
  if (nextIs(ActionKind.Move)) rankAll();
  return false;
}

@hot function residual(): bool {
  const hp0 = monAt(0).hp,
    hp1 = monAt(1).hp,
    hp2 = monAt(2).hp,
    hp3 = monAt(3).hp;
  battle.residualDue = false;
  enterPhase(EventPhase.EndOfTurn + EndOfTurn.Field);
  emit(EventKind.Residual);
  runResidual();
  if (scratch.departing) dragOutAll();
  if (!settle()) return battle.result != Result.None;
  if (anyoneListens(Hook.HalfHp)) {
    noteHalfHp(monAt(0), hp0);
    noteHalfHp(monAt(1), hp1);
    noteHalfHp(monAt(2), hp2);
    noteHalfHp(monAt(3), hp3);
  }
  return scratch.departing && askForReplacements();
}

/** Baton Pass and Shed Tail give no warning. */
function announceWithdrawals(): void {
  for (let rest = occupants(); rest; rest >>= 8) {
    const mon = first(rest);
    if (mon.hp && hasBench(mon) && (mon.exit == Exit.Pivot || mon.exit == Exit.Forced)) announceWithdrawal(mon);
  }
  if (scratch.hit != NO_HIT) closeMove();
  // One that gave chase may have hurt itself in confusion.
  announceFaints();
}

@specialised function askForReplacements(): bool {
  if (anyOlderVolatiles()) announceWithdrawals();
  if (battle.result) return true;
  reviewDepartures();
  return (scratch.departing || battle.inBall != 0) && requestSwitches();
}

function dragOut(mon: Mon): void {
  mon.dragged = false;
  if (!mon.hp || (battle.result && (battle.wild || !battle.follows(Rule.DragsAfterBattleEnds)))) return;
  if (battle.wild && (isWild(mon) || !battle.doubles)) {
    // A foe that has just fallen, to Rough Skin for one, settles the battle in the usual way.
    if (foesOf(mon)) leaveBattle(mon);
    return;
  }
  if (!mon.bench || !canBeDragged(mon)) return;
  const entrant = mon.side.member(pickBit(mon.bench, Purpose.Replacement, mon, 0));
  replace(mon, entrant, EventKind.Drag);
  enter(1 << (<i32>entrant.slot));
}

function dragOutAll(): void {
  for (let slot = 0; slot < 4; slot++) if (monAt(slot).dragged) dragOut(monAt(slot));
}

/** A move is over only once those whom it drove out have gone, since its Mold Breaker still holds for who comes in. */
@inline function closeMove(): void {
  if (scratch.departing) dragOutAll();
  // Copycat fails after a Z-powered status move as after any Z-move.
  battle.lastMove = <u16>(scratch.hit.zBase ? Move.BreakneckBlitz : scratch.hit.id);
  forgetHit();
}

/** Replacements that were asked for together come in together, with nothing in between. */
@inline function isAmidReplacements(): bool {
  return nextIs(ActionKind.Replace) && !isResidualNext();
}

/** Brings the field to rest after an action. Returns false if there is no such moment, and so nothing to answer yet. */
@inline export function settle(): bool {
  if (scratch.hit != NO_HIT) closeMove();
  enterPhase(EventPhase.Between);
  if (announceFaints() || isAmidReplacements()) return false;
  if (isTurnOver() && anyoneDown()) markFaintedForReplacement();
  update();
  return true;
}

@inline function anyoneDown(): bool {
  return (~(<i32>(sideAt(0).standing & sideAt(1).standing)) & (battle.doubles ? 3 : 1)) != 0;
}

export function markFaintedForReplacement(): void {
  for (let slot = 0; slot < 4; slot += battle.stride) {
    if (monAt(slot).fainted && monAt(slot).exists) markExit(monAt(slot), Exit.Forced);
  }
}

function fallBackOnEarlierAttacker(mon: Mon): void {
  const earlier = monById(mon.earlierAttacker);
  if (earlier.active && monById(mon.lastAttacker).active) return;
  mon.earlierAttacker = 0;
  if (!earlier.active) return;
  mon.lastAttacker = earlier.id;
  mon.lastAttackerSlot = earlier.slot;
}

@inline function freshen(mon: Mon): void {
  mon.settled = true;
  mon.lastOutcome = mon.outcome;
  mon.outcome = <u8>Outcome.None;
  mon.damagedBy = 0;
  mon.attackedThisTurn = false;
  if (mon.earlierAttacker) fallBackOnEarlierAttacker(mon);
  mon.lastAttacker = select<u8>(mon.lastAttacker, 0, monById(mon.lastAttacker).active);
  if (mon.is(Volatile.SyrupBomb) && !monById(mon.syrupSource).active) removeVolatile(mon, Volatile.SyrupBomb);
  if (mon.activeTurns < 255) mon.activeTurns++;
  // What happened as the leads entered still counts on the first turn.
  if (battle.turn == 1) return;
  mon.usedItemThisTurn = mon.statsRaised = mon.statsLowered = false;
  mon.hurtTo = 0;
}

@hot function nextTurn(): void {
  // Only a step that starts at a request for replacements looks for marks.
  if (!ASC_NO_ASSERT) assert(!anyoneMarked());
  battle.turn++;
  battle.pauses = 0;
  battle.lastSuccess = 0;
  for (let rest = occupants(); rest; rest >>= 8) if (first(rest).active) freshen(first(rest));
  sideAt(0).faintedLastTurn = sideAt(0).faintedThisTurn;
  sideAt(1).faintedLastTurn = sideAt(1).faintedThisTurn;
  sideAt(0).faintedThisTurn = sideAt(1).faintedThisTurn = false;
  emit(EventKind.Turn, NOBODY, 0, battle.turn);
}

export function finish(): void {
  battle.options0 = battle.options1 = battle.options2 = battle.options3 = 0;
  emit(EventKind.Result, NOBODY, 0, battle.result);
}
