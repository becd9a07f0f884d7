// Turns choices into actions, and carries out one action.

import { byMove } from '../causes';
import { Aim, GIMMICK, PASS, SWITCH, TERASTALLIZE, ULTRA, Z_MOVE } from '../choice-codes';
import { Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { EventKind, EventPhase } from '../event-kinds';
import { enterPhase } from '../events';
import { Hit, closeHit, openFirstHit } from '../hit';
import { anyoneListens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, hasHook, move } from '../hooks/move';
import { startItem } from '../mechanics/items';
import { LOCKS, lockedMoveOf } from '../mechanics/limits';
import { megaEvolve } from '../mechanics/mega-evolution';
import { updateSpeed } from '../mechanics/stats';
import { announceWithdrawal, replace } from '../mechanics/switching';
import { terastallize } from '../mechanics/terastallization';
import { act } from '../phases/resolve';
import { aimedTarget, isAtUser, randomTarget } from '../phases/targets';
import { addZPower } from '../phases/z-power';
import { Rule } from '../rules';
import { ActionKind, Band } from '../state/action-kinds';
import { Action, NO_AIM, cancelAction, cancelActions } from '../state/actions';
import { anyOlderVolatiles, battle } from '../state/battle';
import { Mon, monById } from '../state/mon';
import { chooseStoryAction, performStoryAction } from '../story/actions';
import { STORY } from '../story/codes';
import { Exit, Field, Request, Volatile } from '../terms';
import { enter, hasEntryWork, meetField } from './entry';
import { enqueue, enqueueMove, enqueueZMove, nextIs, rank, takeNext } from './queue';
import { revive } from './revival';

@inline export function slotAimedAt(mon: Mon, aim: Aim): i32 {
  // The aims are in the order of p2's view of the slots.
  return select((aim - Aim.FirstFoe) ^ (((<i32>mon.sideIndex) ^ 1) * 2), NO_AIM, aim != Aim.None);
}

/** Returns whether that also queues the move. */
function chooseGimmick(mon: Mon, gimmick: i32, id: Move, aim: i32): bool {
  if (gimmick == TERASTALLIZE) enqueue(ActionKind.Terastallize, Band.Terastallize, mon);
  else if (gimmick == Z_MOVE) enqueueZMove(mon, id, aim);
  // One that Sky Drop holds may ask to Mega Evolve, to no effect.
  else if (gimmick == ULTRA || !mon.is(Volatile.SkyDrop))
    enqueue(ActionKind.MegaEvolve, Band.Terastallize, mon).priority = 1;
  return gimmick == Z_MOVE;
}

@hot function chooseMove(mon: Mon, code: i32): void {
  let id = Move.Struggle,
    aim = NO_AIM;
  if (mon.isAny(LOCKS)) {
    id = lockedMoveOf(mon);
    aim = mon.charged ? mon.chargeAim : mon.lastAim;
  } else if (mon.usableSlots) {
    id = mon.move(code & 3);
    aim = slotAimedAt(mon, (code & ~GIMMICK) >> 2);
    if (code & GIMMICK && chooseGimmick(mon, code & GIMMICK, id, aim)) return;
  }
  queueChosenMove(mon, id, aim);
}

/** Queues a move, with whatever it does ahead of its turn. */
@inline export function queueChosenMove(mon: Mon, id: Move, aim: i32): Action {
  const data = moveData(id);
  if (hasHook(data, MoveHook.Ready)) enqueue(ActionKind.Ready, Band.Ready, mon, id);
  if (hasHook(data, MoveHook.Chosen)) call_indirect<void>(move(id).handler(MoveHook.Chosen), mon);
  return enqueueMove(mon, id, aim);
}

/** Queues one slot's choice. */
@hot export function choose(mon: Mon, code: i32): void {
  if (battle.story && code >= STORY) return chooseStoryAction(mon, code);
  if ((code & ~GIMMICK) < SWITCH) return chooseMove(mon, code);
  if (code == PASS) return;
  const other = mon.partyMember(code - SWITCH).id;
  if (battle.request == Request.Move) enqueue(ActionKind.Switch, Band.Switch, mon, Move.None, other);
  else if (mon.exit == Exit.RevivalBlessing) rank(enqueue(ActionKind.Revive, Band.Revive, mon, Move.None, other));
  else queueReplacement(mon, other);
}

/** Replacements come in by the speed of those that they replace, which Trick Room turns round even for the fainted. */
function queueReplacement(mon: Mon, other: i32): void {
  if (mon.fainted && battle.has(Field.TrickRoom)) updateSpeed(mon);
  rank(enqueue(ActionKind.Replace, Band.Replace, mon, Move.None, other));
}

/** Call once its speed has been noted. */
@hot export function queueEntry(mon: Mon): void {
  rank(enqueue(ActionKind.Enter, Band.Enter, mon));
}

function isOverruled(action: Action): bool {
  return action.move != action.mon.encoreMove && action.move != Move.Struggle && !action.zPowered;
}

/** Makes the encored move in place of the chosen one. Returns where Fly or Instruct would return to. */
function obeyEncore(action: Action, hit: Hit): i32 {
  hit.become(action.mon.encoreMove);
  hit.target = randomTarget(action.mon, hit.reach);
  if (action.aim != NO_AIM) return action.aim;
  if (!isAtUser(moveData(action.move).reach)) return hit.target.slot;
  return battle.follows(Rule.EncoreKeepsAimAtUser) ? <i32>action.mon.slot : NO_AIM;
}

@inline export function runMove(action: Action): void {
  const user = action.mon,
    hit = openFirstHit(action.move, user);
  let aim = <i32>action.aim;
  if (user.is(Volatile.Encore) && isOverruled(action)) aim = obeyEncore(action, hit);
  else {
    if (action.zPowered) addZPower(hit);
    hit.target = aimedTarget(user, hit, aim, monById(action.aimedAt));
  }
  hit.priority = action.priority;
  hit.pranksterBoosted = action.pranksterBoosted;
  hit.caller = action.caller;
  act(hit, aim);
  closeHit();
}

@specialised function runEntries(mon: Mon): void {
  let slots = 1 << (<i32>mon.slot);
  while (nextIs(ActionKind.Enter)) slots |= 1 << (<i32>takeNext().mon.slot);
  enter(slots);
}

/** A Pokémon that is knocked out as it switches keeps its slot until the turn is over. */
function getsAway(mon: Mon): bool {
  mon.leaving = true;
  announceWithdrawal(mon);
  mon.leaving = false;
  return mon.hp != 0;
}

/** Since it was chosen, it may have replaced an ally that an Eject Pack sent back, or been dragged in. */
@inline function isStillBenched(mon: Mon): bool {
  return ((mon.side.bench >> (<i32>mon.position)) & 1) != 0;
}

/** `chosen` tells a turn's choice from a replacement. */
@hot function switchIn(leaver: Mon, entrant: Mon, chosen: bool): void {
  if (chosen && (!isStillBenched(entrant) || (anyOlderVolatiles() && !getsAway(leaver)))) return;
  // One that was revived in its slot may have fallen again before it could enter.
  if (entrant.fainted) return;
  if (entrant == leaver) cancelActions(leaver);
  replace(leaver, entrant, EventKind.Switch);
  updateSpeed(entrant);
  // One that comes in alone, to nothing, needs no action for its entry.
  if (!chosen || hasEntryWork(entrant) || anyoneListens(Hook.AnySwitchIn)) queueEntry(entrant);
  else meetField(entrant);
}

/** Carries out a Pokémon's Mega Evolution or Terastallization ahead of its turn, if it chose one. */
export function hastenGimmick(mon: Mon): void {
  if (cancelAction(mon, ActionKind.MegaEvolve)) megaEvolve(mon);
  else if (cancelAction(mon, ActionKind.Terastallize)) terastallize(mon);
}

/** Returns false if the action's Pokémon is no longer there to take it. */
@hot export function perform(action: Action): bool {
  const mon = action.mon,
    kind = <i32>action.kind;
  // A move, a switch and an entry name phases of their own.
  enterPhase(EventPhase.Preparation);

  if (kind == ActionKind.Move) {
    if (!mon.active) return false;
    runMove(action);
  } else if (kind == ActionKind.Switch || kind == ActionKind.Replace) {
    switchIn(mon, monById(action.aim), kind == ActionKind.Switch);
  } else if (kind == ActionKind.Enter) {
    runEntries(mon);
  } else if (kind == ActionKind.Revive) {
    mon.exit = <u8>Exit.None;
    revive(monById(action.aim), monById(action.aim).maxHp / 2, byMove(Move.RevivalBlessing));
  } else if (!mon.active) {
    return false;
  } else if (kind == ActionKind.Terastallize) {
    terastallize(mon);
  } else if (kind == ActionKind.MegaEvolve) {
    megaEvolve(mon);
  } else if (kind == ActionKind.Run || kind == ActionKind.Bag) {
    performStoryAction(action);
  } else if (kind == ActionKind.UseItem) {
    startItem(mon);
  } else {
    call_indirect<void>(move(action.move).handler(MoveHook.Ready), mon);
  }
  return true;
}
