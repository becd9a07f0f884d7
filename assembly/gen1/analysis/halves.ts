// Half a turn on one path of the tape: up to the second action, or on from there. Until the Game Boys part they hold
// the same state, so only a path on which they do is played to the end of its step, and on both.
import { offerChoices } from '../choices';
import { Cause, Link, RngModel } from '../constants';
import { desync, stepBy } from '../link';
import { battle, cable, foeOf, sideOf, STATE } from '../state';
import { closeTurn, firstToAct, openTurn, takeAction } from '../turn';
import { clearSplit, forkAtSplit, split, viewAs, viewer } from '../viewer';
import { startPath } from './branching';
import { Round } from './constants';
import { bookmark } from './keeping';
import { mayAgreeWithScouts, noteScout } from './scouting';
import { copyState, ORIGIN } from './script';

let isPartingDue = false;

/** Starts a path from the origin. */
@inline
export function rewind(model: RngModel): void {
  startPath();
  restore(model);
}

@inline
function restore(model: RngModel): void {
  copyState(STATE, ORIGIN);
  battle.model = <u8>model;
  battle.draws = 0;
}

/** Whether the first actions have left any path to the round of partings. */
export function hasPartings(): bool {
  return isPartingDue;
}

export function forgetPartings(): void {
  isPartingDue = false;
}

/** The second actions take no choices. Returns false if the path is only a scout, or belongs to another round. */
export function playHalf(round: Round, choice1: u32, choice2: u32): bool {
  if (cable.link == Link.Agreed) {
    return round == Round.FirstActions ? playUnlessParting(choice1, choice2) : playWithScouts(round, choice1, choice2);
  }
  if (round == Round.Partings) return false;
  stepBy(cable.link == Link.Drifting ? playToEnd : playAction, choice1, choice2);
  return true;
}

@inline
function playUnlessParting(choice1: u32, choice2: u32): bool {
  playAction(choice1, choice2);
  if (!bookmark.next) offerChoices();
  if (!split) return true;
  isPartingDue = true;
  clearSplit();
  return false;
}

@inline
function playWithScouts(round: Round, choice1: u32, choice2: u32): bool {
  const model = <RngModel>battle.model;
  forkAtSplit(true);
  playAction(choice1, choice2);
  if (split && bookmark.next) playAction(0, 0);
  forkAtSplit(false);
  const cause = split;
  const isScout = viewer != 0;
  clearSplit();
  viewAs(0);
  if (isScout) {
    noteScout();
  } else if (cause && mayAgreeWithScouts()) {
    // The cells keep what this path has decided, so the step comes out the same again.
    restore(model);
    stepBy(playToEnd, choice1, choice2);
  } else {
    if (cause) desync(cause);
    offerChoices();
  }
  return !isScout && (cause != Cause.None || round == Round.SecondActions);
}

function playToEnd(choice1: u32, choice2: u32): void {
  playAction(choice1, choice2);
  if (bookmark.next) playAction(0, 0);
}

/** The turn's first action or, if the bookmark is past that, its second. */
function playAction(choice1: u32, choice2: u32): void {
  if (bookmark.next) {
    if (takeAction(sideOf(bookmark.next - 1), bookmark.movers)) closeTurn();
    battle.policy = 0;
    return;
  }
  const movers = openTurn(choice1, choice2);
  if (movers < 0) return;
  const first = firstToAct();
  if (!takeAction(first, movers)) return;
  bookmark.next = 1 + foeOf(first).player;
  bookmark.movers = movers;
}
