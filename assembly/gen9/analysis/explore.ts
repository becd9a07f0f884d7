// Exact odds: plays a step, or one use of a move, down every branch of its draws.
//
// Five hits can go 32^5 ways but lead to few states. So a path is set aside before each hit that follows another, equal
// ones are merged, and the next round goes on from one path of each, by replaying that path's draws.

import { addOutcome, outcomesEnd } from '../../battle/outcomes';
import { Progress } from '../../battle/results';
import { branch, branchEvenly, branchOnChance, pathProbability, walkTape, weighPath } from '../../battle/tape';
import { Item, Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { drawFrom, drawFromSeed, keyedDraw, nthBit } from '../draw';
import { HIT_SIZE, Hit, Strike, currentHit, nesting } from '../hit';
import { listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { forgetFaints } from '../mechanics/faint';
import { dropVolatile } from '../mechanics/volatiles';
import { afterUse } from '../phases/aftermath';
import { damageAt } from '../phases/damage';
import { recordOutcome } from '../phases/outcome';
import { strike } from '../phases/resolve';
import { STATE, battle, monAt, sideAt } from '../state/battle';
import { STATE_SIZE } from '../state/layout';
import { Mon, NOBODY, monById } from '../state/mon';
import { Flag, Reach, Request, Roll, Volatile } from '../terms';
import { actionAt, clearQueue } from '../turn/queue';
import { begin } from '../turn/setup';
import { step } from '../turn/turn';
import { tryMove } from './assess';
import { DAMAGE_ROLLS, Ending, MOST_DRAWS } from './limits';

/** The draws that lead to an outcome, which follow as `u16`. */
@unmanaged
class Path {
  /** The caller's number for the state that the path starts from. */
  origin: u32;
  length: u16;
  ending: u16;
}

/** What makes two outcomes equal: the state, the `Ending` with the draw that is next, and the move in progress. */
const KEY_SIZE = STATE_SIZE + 16 + HIT_SIZE;
const PATH_SIZE = <i32>offsetof<Path>() + 2 * MOST_DRAWS;
const PATHS_ROOM = 24 << 20;

@lazy const BASE = memory.data(KEY_SIZE, 64);
@lazy const KEY = memory.data(KEY_SIZE, 64);
@lazy const ORIGIN = memory.data(STATE_SIZE, 64);
@lazy const path = changetype<Path>(memory.data(PATH_SIZE, 4));
const PATHS = heap.alloc(PATHS_ROOM);

let pathsUsed = 0;
let overflowed = false;

let weight: f64 = 1;
/** A bit for each `Roll` that the keyed rolls settle. */
let fixedRolls = 0;
/** For knockouts: the one target whose luck is branched on. */
let watched: Mon = NOBODY;

let replayed = 0;
let drawn = 0;
let hasHit = false;
let paused = false;

/** Outcomes are kept as their differences from the state as it is now. */
export function beginExploring(fixed: i32): void {
  memory.copy(BASE, STATE, STATE_SIZE);
  fixedRolls = fixed;
}

export function originAddress(): usize {
  return ORIGIN;
}
export function pathAddress(): usize {
  return changetype<usize>(path);
}

/** One `Path` for each outcome, in the same order, each padded to four bytes. */
export function pathsStart(): usize {
  return PATHS;
}
export function pathsEnd(): usize {
  return PATHS + pathsUsed;
}
export function clearPaths(): void {
  pathsUsed = 0;
  overflowed = false;
}

@inline function drawAddress(index: i32): usize {
  return changetype<usize>(path) + offsetof<Path>() + 2 * index;
}

/** Here all that has happened is in the state and the `Hit`, with nothing that matters on the call stack. */
function canPause(roll: Roll): bool {
  return roll <= Roll.Dmg && nesting == 1 && !currentHit.external && (battle.residualDue || watched.exists);
}

function branchingDraw(roll: Roll, n: i32, key: i32, cut: i32): i32 {
  if (drawn < replayed) return load<u16>(drawAddress(drawn++));
  if (!paused && hasHit && canPause(roll)) {
    paused = true;
    note(Ending.Paused, roll);
    // The rest of this path is thrown away, so it may as well be short.
    currentHit.planned = 0;
    battle.residualDue = false;
    clearQueue();
  }
  if (paused || drawn == MOST_DRAWS) return 0;
  const outcome = branchOn(roll, n, key, cut);
  store<u16>(drawAddress(drawn++), outcome);
  if (drawn == MOST_DRAWS) overflowed = true;
  return outcome;
}

/** After the last hit of the last use, all that matters is whether the target has fainted. */
@inline function isLastHit(): bool {
  return watched.exists && isLastUse && !battle.scripted && <i32>currentHit.number == currentHit.planned;
}

/** Rolls that take the same HP are one branch. */
function branchOnDamage(hit: Hit, strike: Strike): i32 {
  const most = strike.substitute ? <i32>strike.target.substituteHp : strike.target.hp;
  const onlyKnockouts = isLastHit();
  let firsts = 0;
  for (let roll = 0, last = -1; roll < DAMAGE_ROLLS; roll++) {
    const damage = damageAt(hit, strike, roll),
      taken = damage >= most ? most : onlyKnockouts ? 0 : damage;
    if (taken != last) firsts |= 1 << roll;
    last = taken;
  }
  const first = nthBit(firsts, branch(popcnt(firsts)));
  weighPath(<f64>(ctz((firsts | (1 << DAMAGE_ROLLS)) >> (first + 1)) + 1) / DAMAGE_ROLLS);
  return first;
}

function branchOn(roll: Roll, n: i32, key: i32, cut: i32): i32 {
  if ((fixedRolls >> roll) & 1) return keyedDraw(roll, n, key, cut);
  if (watched.exists && roll <= Roll.Sec && currentHit.target != watched) return roll == Roll.Acc ? 0 : n - 1;
  if (roll == Roll.Sec && watched.exists && (isLastHit() || !currentHit.secondaryChance)) return n - 1;
  if (roll == Roll.Dmg) hasHit = true;
  if (roll == Roll.Dmg && currentHit.number) return branchOnDamage(currentHit, currentHit.strike);
  return cut ? (branchOnChance(cut, n) ? 0 : n - 1) : branchEvenly(n);
}

/** Whether a move is still to come that may pay back the last damage taken, as Metal Burst does. */
function mayAvenge(): bool {
  for (let index = 0; index < <i32>battle.queueLength; index++) {
    const data = moveData(actionAt(index).move);
    if (data.reach == Reach.Scripted || data.has(Flag.CallsMove) || data.actsAs == Move.Instruct) return true;
  }
  return false;
}

/** Otherwise it would only keep states apart that are alike in all that matters. */
function forgetLastDamage(): void {
  for (let slot = 0; slot < 4; slot += battle.stride)
    changetype<Mon>(changetype<usize>(monAt(slot)) - STATE + KEY).lastDamage = 0;
}

/** Clears, in a copy of the move in progress, what is about to be worked out again or will never be read. */
function forgetEarlierHits(copy: Hit, roll: Roll): void {
  const hit = currentHit,
    strike = copy.strikeAt(ctz(hit.strikeBit));
  if (watched.exists && !hit.recoil && !hit.user.holds(Item.ShellBell) && !listens(watched, Hook.AfterHits))
    copy.totalDamage = 0;
  if (roll == Roll.Dmg) return;
  strike.base = strike.finalModifier = 0;
  strike.crit = false;
}

function note(ending: Ending, roll: Roll = Roll.Acc): void {
  // A knockout, or the lack of one, is all that is kept of its state.
  const from = ending <= Ending.Paused ? 0 : STATE_SIZE;
  if (!from) memory.copy(KEY, STATE, STATE_SIZE);
  if (!from && !mayAvenge()) forgetLastDamage();
  store<u32>(KEY + STATE_SIZE, ending | (roll << 8));
  if (ending == Ending.Paused) {
    const used = changetype<usize>(currentHit.strikeAt(currentHit.targetCount)) - changetype<usize>(currentHit);
    memory.fill(KEY + STATE_SIZE + 16, 0, HIT_SIZE);
    memory.copy(KEY + STATE_SIZE + 16, changetype<usize>(currentHit), used);
    forgetEarlierHits(changetype<Hit>(KEY + STATE_SIZE + 16), roll);
  }
  const before = outcomesEnd();
  addOutcome(
    KEY + from,
    BASE + from,
    (ending == Ending.Paused ? KEY_SIZE : STATE_SIZE + 16) - from,
    weight * pathProbability(),
  );
  if (outcomesEnd() == before) return;

  path.length = <u16>drawn;
  path.ending = <u16>ending;
  const size = (<i32>offsetof<Path>() + 2 * drawn + 3) & ~3;
  if (pathsUsed + size > PATHS_ROOM) overflowed = true;
  if (overflowed) return;
  memory.copy(PATHS + pathsUsed, changetype<usize>(path), size);
  pathsUsed += size;
}

function rewind(): void {
  memory.copy(STATE, ORIGIN, STATE_SIZE);
  drawn = 0;
  hasHit = paused = false;
}

/** Goes on from the origin and the path that the caller has written, which has `draws` draws and this probability. */
function walk(play: () => void, draws: i32, probability: f64, budget: u32): Progress {
  replayed = draws;
  weight = probability;
  drawFrom(branchingDraw);
  const progress = walkTape(play, budget);
  drawFromSeed();
  return overflowed ? Progress.TooLarge : progress;
}

// A step.

let p1Choice = 0;
let p2Choice = 0;

export function aimAtStep(p1: i32, p2: i32): void {
  p1Choice = p1;
  p2Choice = p2;
  watched = NOBODY;
}

function playStep(): void {
  rewind();
  battle.underWay = true;
  // A battle that is only prepared has its leads enter.
  if (battle.request == Request.TeamPreview && !battle.bring) begin();
  else step(p1Choice, p2Choice);
  if (!paused) note(Ending.Finished);
}

// One of several uses of a move, with nothing else between them.

let userSlot = 0;
let usedMove: Move = Move.None;
let usedAim = 0;
let isLastUse = false;

export function aimAtUse(slot: i32, move: Move, aim: i32, target: i32, isLast: bool): void {
  userSlot = slot;
  usedMove = move;
  usedAim = aim;
  watched = monById(target);
  isLastUse = isLast;
}

function playUse(): void {
  rewind();
  forgetFaints();
  // With no bench, nobody pivots away or is dragged out.
  for (let index = 0; index < 2; index++) sideAt(index).standing &= <u8>(battle.doubles ? 3 : 1);
  const user = monAt(userSlot),
    hit = tryMove(user, usedMove, usedAim);
  if (!hit.stopped) strike(hit);
  afterUse(hit, recordOutcome(hit));
  if (paused) return;
  clearQueue();
  watched.hurtTo = watched.timesAttacked = 0;
  dropVolatile(watched, Volatile.Flinch);
  note(!watched.hp ? Ending.KnockedOut : isLastUse || !user.hp ? Ending.Survived : Ending.Finished);
}

export function explore(draws: i32, probability: f64, budget: u32): Progress {
  return walk(watched.exists ? playUse : playStep, draws, probability, budget);
}
