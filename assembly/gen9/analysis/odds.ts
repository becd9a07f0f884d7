// Exact odds of a step, which is played down every branch of its draws. A path that luck has had a part in is set aside
// before the next attack, those that are equal or differ only in HP are merged, and the next round goes on from each.

import { Outcomes, isOutOfRoom } from '../../battle/outcomes';
import { Progress } from '../../battle/results';
import { pathProbability, walkTape } from '../../battle/tape';
import { moveData } from '../data/tables.generated';
import { drawFromSeed } from '../draw';
import { clearScratch, scratch } from '../scratch';
import { ActionKind } from '../state/action-kinds';
import { actionAt } from '../state/actions';
import { STATE, battle, monAt, stateSize } from '../state/battle';
import { STORY_STATE_SIZE } from '../state/layout';
import { Mon } from '../state/mon';
import { Category, Flag, Request } from '../terms';
import { begin } from '../turn/setup';
import { closeStep, isTurnOver, openStep, playNext } from '../turn/turn';
import { branchOnAll } from './branching';
import { forgetAttacks, forgetLastDamage } from './forgetting';
import { SUMMARY_SIZE } from './limits';
import { INGREDIENT_SIZE, OpenHp, mixSlots } from './mixing';
import { canLeaveHpOpen } from './open-hp';
import { clearShapes } from './shapes';
import { clearVolleys } from './volley';

/** What people see of a slot. A summary is four of these, and then the result. */
@unmanaged
export class Occupant extends OpenHp {
  status: u16;
  id: u16;
}

export const FINISHED = Outcomes.withRoom(16);
export const SET_ASIDE = Outcomes.withRoom(12);
export const ORIGIN = memory.data(STORY_STATE_SIZE, 64);
const SUMMARY = memory.data(SUMMARY_SIZE, 16);

/** A double cannot hold the shares of less. */
const SMALLEST_WEIGHT = 1e-300;

// The job of `playPath`, which the tape calls with no arguments.
let fixedRolls = 0;
let isHpOpen = false;
let keepsStates = false;
let isFirstRound = false;
let p1Choice = 0;
let p2Choice = 0;
let originWeight: f64 = 1;

/** For the battle in the state. `fixed` has a bit for each `Roll` that the keyed rolls settle. */
export function startOdds(fixed: i32, needsExactHp: bool): void {
  fixedRolls = fixed;
  isHpOpen = !needsExactHp && canLeaveHpOpen();
  clearShapes();
}

/** Without `inFull`, the outcomes are summaries. */
export function startStep(inFull: bool): void {
  keepsStates = inFull;
  FINISHED.clear(inFull ? stateSize() : SUMMARY_SIZE, INGREDIENT_SIZE);
  clearVolleys();
}

export function startRound(isFirst: bool): void {
  isFirstRound = isFirst;
  SET_ASIDE.clear(stateSize(), INGREDIENT_SIZE);
}

/** Merges what the round has set aside or, if that is nothing, what the step has led to. */
export function closeRound(): Progress {
  const isLast = !SET_ASIDE.count;
  if (isLast && !keepsStates) mixSlots(FINISHED, SUMMARY, (slot) => occupantAt(slot));
  else if (isHpOpen) mixSlots(isLast ? FINISHED : SET_ASIDE, STATE, hpInState);
  return isOutOfRoom() ? Progress.TooLarge : Progress.Done;
}

function hpInState(slot: i32): OpenHp {
  return changetype<OpenHp>(changetype<usize>(monAt(slot)) + offsetof<Mon>('hp'));
}

@inline function occupantAt(slot: i32): Occupant {
  return changetype<Occupant>(SUMMARY + slot * offsetof<Occupant>());
}

/** Plays from the origin, on about `budget` more paths. Only the first round takes the choices. */
export function playPaths(budget: u32, weight: f64, p1: i32, p2: i32): Progress {
  originWeight = weight;
  p1Choice = p1;
  p2Choice = p2;
  branchOnAll(fixedRolls, isHpOpen);
  const progress = walkTape(playPath, budget);
  drawFromSeed();
  return progress;
}

function playPath(): void {
  memory.copy(STATE, ORIGIN, stateSize());
  clearScratch();
  const isFinished = battle.result != 0 || playRound();
  forgetLastDamage();
  if (isHpOpen) forgetAttacks(!keepsStates);
  const kept = isFinished && !keepsStates ? summarize() : STATE;
  const weight = originWeight * pathProbability();
  if (weight > SMALLEST_WEIGHT) (isFinished ? FINISHED : SET_ASIDE).add(kept, weight);
}

/** Returns whether that ends the step. */
function playRound(): bool {
  battle.underWay = true;
  if (isFirstRound) {
    // A battle that is only prepared has its leads enter.
    if (battle.request == Request.TeamPreview && !battle.bring) {
      begin();
      return true;
    }
    openStep(p1Choice, p2Choice);
  }
  let paused = false;
  while (!paused && !isTurnOver()) {
    paused = playNext();
    if (!paused && pathProbability() < 1 && isAttackNext() && !scratch.faints) return false;
  }
  // All that is left is to ask for the next choices.
  if (keepsStates) closeStep(paused);
  return true;
}

function isAttackNext(): bool {
  const action = actionAt(0),
    data = moveData(action.move);
  if (!battle.queueLength || action.kind != ActionKind.Move || !action.mon.active) return false;
  return data.category != Category.Status || data.has(Flag.CallsMove);
}

/** Returns the address of the state's summary. */
export function summarize(): usize {
  for (let slot = 0; slot < 4; slot++) {
    const mon = monAt(slot),
      occupant = occupantAt(slot);
    occupant.lowest = mon.hp;
    occupant.shape = mon.hpShape;
    occupant.status = mon.hp ? mon.status : 0;
    occupant.id = mon.id;
  }
  store<u8>(SUMMARY + 4 * offsetof<Occupant>(), battle.result);
  return SUMMARY;
}
