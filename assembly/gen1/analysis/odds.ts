// Exact odds of a script: on every list, or half a turn at a time along every path of the tape.
import { forgetOverflow, isOutOfRoom } from '../../battle/outcomes';
import { Progress } from '../../battle/results';
import { walkTape } from '../../battle/tape';
import { LIST_LENGTH } from '../../random/constants';
import { listInBlock, WeightedList } from '../../random/lists';
import { RngModel } from '../constants';
import { setBranching, setNoting } from '../events';
import { battle, Battle, P1, P2 } from '../state';
import { addUp, chanceOfCells, isCutOff, isTimed, passCells, PLACES, PLACES_SIZE } from './branching';
import { Keep, Round } from './constants';
import { arrives, isTreeFull, leadDown, noteOutcome, PARTY, plantTree, startNoting } from './decisions';
import { forgetPartings, playHalf, rewind } from './halves';
import { bookmark, keep, keepOutcome, markStuck, ROOT, startKeeping } from './keeping';
import { firstLegal, playScriptTurn, scriptTurn, startOnList, stuckPlayers } from './script';

const root = changetype<Battle>(ROOT);

export function startLists(kept: Keep): void {
  forgetOverflow();
  startKeeping(kept, 0);
  plantTree(root.draws);
}

/** Settles the whole script from the origin on each list of the block. Returns the weight of the lists that get there. */
export function playLists(count: u32, turns: u32): f64 {
  let total: u32 = 0;
  for (let first: u32 = 0; first < count; first += PARTY) {
    const size = min(PARTY, count - first);
    const isLed = !isTreeFull;
    if (isLed) leadDown(first, size);
    for (let index: u32 = 0; index < size; index++) {
      const list = listInBlock(first + index);
      // A first number of 0 matters in itself.
      const fitsTree = isLed && <u8>list.firstEight != 0;
      if ((fitsTree && arrives(index, list.weight)) || playList(list, turns, fitsTree)) total += list.weight;
    }
  }
  return isOutOfRoom() ? -1 : total;
}

function playList(list: WeightedList, turns: u32, isNoted: bool): bool {
  if (!startOnList(list)) return false;
  startNoting();
  setNoting(isNoted);
  let stuck: u32 = 0;
  let played: u32 = 0;
  for (; played < turns && !battle.result && !stuck; played++) stuck = playScriptTurn(played);
  setNoting(false);
  markStuck(stuck, played - 1);
  battle.key = root.key;
  battle.ninth = 0;
  battle.draws = root.draws;
  const outcome = keepOutcome(list.weight);
  if (isNoted) noteOutcome(outcome);
  return true;
}

/** The origin's probability by its count of draws. */
export const ORIGIN_PLACES = memory.data(PLACES_SIZE, 16);
const LATE = 8 * LIST_LENGTH;

// The job of `playPath`, which the tape calls with no arguments.
let turn: u32 = 0;
let round = Round.FirstActions;
let earliest: u32 = 0;
let originWeight: f64 = 0;

/** A state that the script goes on from has its chances of the early places in its tail, and the rest as its weight. */
export function startRound(index: u32, next: Round, kept: Keep): void {
  turn = index;
  round = next;
  // Partings end the turn too, so they join the outcomes of the second actions.
  if (round == Round.Partings) return;
  if (round == Round.FirstActions) forgetPartings();
  const goesOn = kept != Keep.Successor && kept != Keep.Summary;
  startKeeping(kept, goesOn && root.draws < <u32>LIST_LENGTH ? LATE : 0);
}

/** Plays the round from the origin, on about `budget` more paths. */
export function playPaths(budget: u32): Progress {
  for (earliest = 0; earliest < <u32>LIST_LENGTH && !load<f64>(ORIGIN_PLACES + 8 * earliest);) earliest++;
  originWeight = addUp(ORIGIN_PLACES, earliest);
  setBranching(true);
  const progress = walkTape(playPath, budget);
  setBranching(false);
  return progress;
}

function playPath(): void {
  const isLate = earliest == LIST_LENGTH;
  // Past the ninth number the two models are one, and no path need ask where it is.
  rewind(isLate ? RngModel.Uniform : root.model);
  if (!playPart() || isCutOff()) return;
  battle.model = root.model;
  battle.draws = LIST_LENGTH;
  if (isLate || (keep == Keep.Summary && !isTimed)) keepOutcome(originWeight * chanceOfCells());
  else keepByPlace();
}

/** Returns whether the path is an outcome. */
@inline
function playPart(): bool {
  if (round == Round.SecondActions) return !bookmark.next || playHalf(round, 0, 0);
  if (!(battle.result | bookmark.stuck)) {
    const choice1 = firstLegal(scriptTurn(turn).p1, P1.choices);
    const choice2 = firstLegal(scriptTurn(turn).p2, P2.choices);
    markStuck(stuckPlayers(choice1, choice2), turn);
    if (!bookmark.stuck) return playHalf(round, choice1, choice2);
  }
  return round == Round.FirstActions;
}

function keepByPlace(): void {
  for (let at = 0; at < PLACES_SIZE; at += 16) v128.store(PLACES + at, v128.load(ORIGIN_PLACES + at));
  passCells(earliest);
  const weight = addUp(PLACES, earliest);
  if (!weight) return;
  if (keep == Keep.Summary) {
    keepOutcome(weight);
  } else if (keep == Keep.Successor) {
    for (let place = earliest; place <= <u32>LIST_LENGTH; place++) {
      battle.draws = place;
      if (load<f64>(PLACES + 8 * place)) keepOutcome(load<f64>(PLACES + 8 * place));
    }
  } else {
    const tail = keepOutcome(load<f64>(PLACES + LATE)).tail;
    for (let at = 0; at < LATE; at += 8) store<f64>(tail + at, load<f64>(tail + at) + load<f64>(PLACES + at));
  }
}
