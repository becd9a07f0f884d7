// The exact chance of a knockout: one use of a move after another, with nothing between them, down every branch.

import { isPastLimit, pathProbability, startTape, walkAside } from '../../battle/tape';
import { Move } from '../data/ids.generated';
import { drawFromSeed } from '../draw';
import { Hit } from '../hit';
import { dropVolatile } from '../mechanics/volatiles';
import { afterUse } from '../phases/aftermath';
import { isFullyParalyzed } from '../phases/category0';
import { recordOutcome } from '../phases/outcome';
import { closeStrike, isVolley, strike } from '../phases/resolve';
import { clearScratch, scratch } from '../scratch';
import { clearQueue } from '../state/actions';
import { battle, monAt, sideAt } from '../state/battle';
import { monById } from '../state/mon';
import { Volatile } from '../terms';
import { tryMove } from './assess';
import { branchOnTarget, watched } from './branching';
import { forgetLastDamage, forgetsTotal } from './forgetting';
import { LARGEST_FRAME, frameSize, loadFrame, saveFrame } from './frame';
import { Z_POWERED } from './limits';
import { FINISHED, SET_ASIDE } from './odds';
import { addVolley, clearVolleys, landVolleys, landed } from './volley';

const ORIGIN = memory.data(LARGEST_FRAME, 64);
const SCRATCH = memory.data(LARGEST_FRAME, 64);

/** The frames in which both are still standing, and those of the use before. They borrow the room of a step's tables. */
let standing = FINISHED;
let earlier = SET_ASIDE;

let userSlot = 0;
let usedMove: Move = Move.None;
let usedAim = 0;
let targetId = 0;
let fixedRolls = 0;
let isLastUse = false;
let canMerge = true;
let knockedOut: f64 = 0;

/** Starts from the state, which the uses spoil. `fixed` has a bit for each `Roll` that the keyed rolls settle. */
export function startKnockouts(slot: i32, move: Move, aim: i32, target: i32, fixed: i32): void {
  fixedRolls = fixed;
  userSlot = slot;
  usedMove = move;
  usedAim = aim;
  targetId = target;
  knockedOut = 0;
  startTape();
  standing.clear(frameSize());
  keepStanding(1);
}

/** Returns the chance of a knockout within the uses so far, or -1 past a limit. */
export function useAgain(isLast: bool): f64 {
  const origins = standing;
  standing = earlier;
  earlier = origins;
  isLastUse = isLast;
  standing.clear(frameSize());
  branchOnTarget(monById(targetId), isLast, fixedRolls);
  clearVolleys();
  for (let frame = origins.first; frame != origins.end && !isPastLimit(); frame = frame.next) {
    origins.write(frame, ORIGIN);
    walkAside(playUse, frame.weight);
    // Volleys that cannot merge with those from other frames would only fill the tables.
    if (!canMerge) finishVolleys();
  }
  finishVolleys();
  drawFromSeed();
  // Z-Power is for the first use only.
  usedMove &= ~Z_POWERED;
  return isPastLimit() ? -1 : knockedOut;
}

function finishVolleys(): void {
  landVolleys();
  for (let frame = landed.first; frame != landed.end && !isPastLimit(); frame = frame.next) {
    landed.write(frame, ORIGIN);
    walkAside(finishVolley, frame.weight);
  }
  clearVolleys();
  canMerge = true;
}

function playUse(): void {
  loadFrame(ORIGIN);
  // With no bench, nobody pivots away or is dragged out.
  for (let index = 0; index < 2; index++) sideAt(index).standing &= <u16>(battle.doubles ? 3 : 1);
  if (isFullyParalyzed(monAt(userSlot))) {
    if (!isLastUse) keepStanding(pathProbability());
    return;
  }
  const hit = tryMove(monAt(userSlot), usedMove, usedAim);
  if (!hit.stopped && isVolley(hit)) {
    if (!forgetsTotal(hit)) canMerge = false;
    addVolley(pathProbability());
  } else {
    if (!hit.stopped) strike(hit);
    finishUse(hit);
  }
}

function finishVolley(): void {
  loadFrame(ORIGIN);
  const hit = scratch.hit;
  closeStrike(hit);
  finishUse(hit);
}

function finishUse(hit: Hit): void {
  afterUse(hit, recordOutcome(hit));
  if (!watched.hp) knockedOut += pathProbability();
  if (!watched.hp || isLastUse || !hit.user.hp) return;
  clearQueue();
  watched.hurtTo = watched.timesAttacked = 0;
  dropVolatile(watched, Volatile.Flinch);
  forgetLastDamage();
  keepStanding(pathProbability());
}

function keepStanding(probability: f64): void {
  clearScratch();
  saveFrame(SCRATCH);
  standing.add(SCRATCH, probability);
}
