// Exact odds of a script: on every list, or turn by turn along every path of the tape.
import { addOutcome, isOutOfRoom } from '../../battle/outcomes';
import { Progress, Result } from '../../battle/results';
import { walkTape } from '../../battle/tape';
import { LIST_LENGTH } from '../../random/constants';
import { listInBlock } from '../../random/lists';
import { offerChoices } from '../choices';
import { Link, RngModel, Status } from '../constants';
import { setBranching } from '../events';
import { refreshChoices } from '../link';
import { battle, Battle, cable, foeOf, P1, P2, Side, sideOf, STATE, STATE_SIZE } from '../state';
import { closeTurn, firstToAct, openTurn, takeAction } from '../turn';
import { clearSplit, split } from '../viewer';
import { PLACES, startPath, weighCells } from './branching';
import { Keep, Part } from './constants';
import { stepWithScouts } from './scouting';
import { copyState, firstLegal, ORIGIN, playScriptTurn, scriptTurn, startOnList, stuckPlayers } from './script';

/** Lies over the policies' generator, which odds do not use: how far this branch has got. */
@unmanaged
export class Bookmark {
  /** The script's turn at which this branch met an illegal choice. */
  turn: u16;
  /** A bit for each player whose choice that was. */
  stuck: u8;
  /** Between the two actions of a turn: 1 plus the player to act. */
  next: u8;
  movers: u32;
}

/** What people see of an outcome. The choices are kept only where the script's were not among them. */
@unmanaged
export class Summary extends Bookmark {
  result: u8;
  cause: u8;
  p1Status: u8;
  p2Status: u8;
  p1Hp: u16;
  p2Hp: u16;
  p1Choices: u16;
  p2Choices: u16;
}

/** Outcomes are kept as their differences from this state, or from `BLANK` if they are summaries. */
export const ROOT = memory.data(<i32>STATE_SIZE, 16);
const BLANK = memory.data(32, 16);
const summary = changetype<Summary>(memory.data(32, 16));
const bookmark = changetype<Bookmark>(STATE + offsetof<Battle>('policy'));
const root = changetype<Battle>(ROOT);

// The job of `playPath`, which the tape calls with no arguments.
let turn: u32 = 0;
let part = Part.Whole;
let keep = Keep.State;
let originWeight: f64 = 0;
let hasSplit = false;

/** Plays the whole script from the origin on each list of the block. Returns the weight of the lists played. */
export function playLists(count: u32, turns: u32, kept: Keep): f64 {
  let total: u32 = 0;
  keep = kept;
  for (let index: u32 = 0; index < count; index++) {
    const list = listInBlock(index);
    if (!startOnList(list)) continue;
    let stuck: u32 = 0;
    for (turn = 0; turn < turns && !battle.result && !stuck; turn++) stuck = playScriptTurn(turn);
    mark(stuck, turn - 1);
    battle.key = root.key;
    battle.ninth = 0;
    battle.draws = root.draws;
    keepOutcome(list.weight);
    total += list.weight;
  }
  return isOutOfRoom() ? -1 : total;
}

export function startPart(index: u32, played: Part, kept: Keep): void {
  turn = index;
  part = played;
  keep = kept;
  hasSplit = false;
}

/** Plays that part of a turn from the origin, on up to `budget` more paths. */
export function playPaths(budget: u32, weight: f64): Progress {
  originWeight = weight;
  setBranching(true);
  const progress = walkTape(playPath, budget);
  setBranching(false);
  return progress;
}

/** Whether this half of a turn has met a point where the Game Boys differ, which only a whole step can settle. */
export function needsWholeStep(): bool {
  return hasSplit;
}

function playPath(): void {
  copyState(STATE, ORIGIN);
  const place = battle.draws;
  const model = battle.model;
  // Past the ninth number the two models are one, and no path need ask where it is.
  if (place == LIST_LENGTH) battle.model = <u8>RngModel.Uniform;
  startPath();
  if (!(battle.result | bookmark.stuck) && !playPart()) return;
  battle.model = model;
  weighCells(place);
  let weight: f64 = 0;
  for (let reached = place; reached <= <u32>LIST_LENGTH; reached++) {
    weight += load<f64>(PLACES + 8 * reached);
    if (!weight || (keep == Keep.Summary && reached < <u32>LIST_LENGTH)) continue;
    battle.draws = reached;
    keepOutcome(weight * originWeight);
    weight = 0;
  }
}

/** Returns whether the path is an outcome. */
function playPart(): bool {
  if (part == Part.SecondAction) {
    if (bookmark.next && takeAction(sideOf(bookmark.next - 1), bookmark.movers)) closeTurn();
    mark(0, 0);
  } else {
    const choice1 = firstLegal(scriptTurn(turn).p1, P1.choices);
    const choice2 = firstLegal(scriptTurn(turn).p2, P2.choices);
    const stuck = stuckPlayers(choice1, choice2);
    const isOutcome = stuck != 0 || part != Part.Whole || stepWithScouts(choice1, choice2);
    mark(stuck, turn);
    if (stuck || part == Part.Whole) return isOutcome;
    playFirstAction(choice1, choice2);
  }
  if (!bookmark.next) offerChoices();
  if (split ? cable.link != Link.Broken : cable.link == Link.Drifting) hasSplit = true;
  clearSplit();
  return true;
}

/** Merging states between the two actions turns the product of their paths into a sum. */
function playFirstAction(choice1: u32, choice2: u32): void {
  const movers = openTurn(choice1, choice2);
  if (movers < 0) return;
  const first = firstToAct();
  if (!takeAction(first, movers)) return;
  bookmark.next = 1 + foeOf(first).player;
  bookmark.movers = movers;
}

@inline
function mark(stuck: u32, at: u32): void {
  battle.policy = 0;
  if (!stuck) return;
  bookmark.stuck = <u8>stuck;
  bookmark.turn = <u16>at;
}

function keepOutcome(weight: f64): void {
  if (battle.result >= <u8>Result.Desync) rewindToRoot();
  if (keep == Keep.Summary) return addOutcome(summarize(), BLANK, <u32>offsetof<Summary>(), weight);
  if (keep == Keep.StateWithoutDamage) battle.lastDamage = cable.driftDamage = 0;
  addOutcome(STATE, ROOT, <u32>STATE_SIZE, weight);
}

/** After a desync or freeze there is no one state, so all with the same cause are one outcome. */
function rewindToRoot(): void {
  const result = battle.result;
  const cause = battle.cause;
  copyState(STATE, ROOT);
  battle.result = result;
  battle.cause = cause;
  refreshChoices();
}

/** Returns the address of the state's summary. */
export function summarize(): usize {
  store<u64>(changetype<usize>(summary), battle.policy);
  summary.result = battle.result;
  summary.cause = battle.result >= <u8>Result.Desync ? battle.cause : 0;
  summary.p1Status = shownStatus(P1);
  summary.p2Status = shownStatus(P2);
  summary.p1Hp = P1.hp;
  summary.p2Hp = P2.hp;
  summary.p1Choices = bookmark.stuck & 1 ? P1.choices : 0;
  summary.p2Choices = bookmark.stuck & 2 ? P2.choices : 0;
  return changetype<usize>(summary);
}

@inline
function shownStatus(side: Side): u8 {
  return side.status & (<u8>~Status.Resting);
}
