// What a search has found: for each of a side's choices, how often to play it and its chance to win.

import { Bandit } from './bandit';
import { nextShare } from './chance';
import { gameOf } from './game';
import { decay, higher, lower, reserve } from './row';
import { forkOf, rootBandit, tryArm } from './search';
import { MOST_OPTIONS } from './shape';

/** A choice with less of the mixture than this was only being explored. */
const LEAST_WEIGHT: f32 = 0.02;
/** The tries given to an arm that search passed over, only to put a value on it. */
const APPRAISALS = 2;

@unmanaged
export class Verdict {
  choice: i32;
  weight: f32;
  value: f32;
  tries: f32;
}

export const VERDICTS = reserve(MOST_OPTIONS * MOST_OPTIONS * 4).address;
let count = 0;

@inline function verdictAt(index: i32): Verdict {
  return changetype<Verdict>(VERDICTS + index * offsetof<Verdict>());
}

/** Leaves the prior in the weight's place. */
function put(index: i32, choice: i32, prior: f32, value: f32, tries: f32): void {
  const verdict = verdictAt(index);
  verdict.choice = choice;
  verdict.weight = prior;
  verdict.value = higher(0, lower(value, 1));
  verdict.tries = tries;
}

/** An arm's own mean, if it has been tried. */
function valueOf(bandit: Bandit, arm: i32): f32 {
  return bandit.anchor + bandit.gainOf(arm, bandit.meanGain, 0.001);
}

function listPairs<G>(side: i32, first: Bandit, arm: i32, second: Bandit): void {
  const companions = gameOf<G>().companions(side, first.code(arm), second.codes, second.count),
    fork = forkOf(side, arm);
  for (let rest = companions; rest; rest &= rest - 1) {
    const other = <i32>ctz(rest),
      tries = fork ? fork.armTries.get(other) : 0,
      value = tries ? fork.anchor + fork.guidedGainOf(other, second) : valueOf(first, arm) + second.edgeOf(other),
      choice = gameOf<G>().choiceOf(side, first.code(arm), second.code(other));
    put(count++, choice, first.priors.get(arm) * second.priors.get(other), value, tries);
  }
}

function list<G>(side: i32): void {
  gameOf<G>().restoreRoot();
  const first = rootBandit(2 * side),
    second = rootBandit(2 * side + 1);
  count = 0;
  for (let arm = 0; arm < first.count; arm++) {
    if (second) listPairs<G>(side, first, arm, second);
    else {
      const choice = gameOf<G>().choiceOf(side, first.code(arm), 0);
      put(count++, choice, first.priors.get(arm), valueOf(first, arm), first.armTries.get(arm));
    }
  }
}

/**
 * The choices of a good mixture are all worth about the same, so each keeps its tries. One that is worse than the most
 * tried loses them, by a factor of e for each `tolerance`.
 */
@inline export function weightOf(tries: f32, shortfall: f32, tolerance: f32): f32 {
  return tries * decay(-higher(shortfall, 0) / tolerance);
}

function normalize(least: f32): void {
  let sum: f32 = 0;
  for (let index = 0; index < count; index++) {
    if (verdictAt(index).weight < least) verdictAt(index).weight = 0;
    sum += verdictAt(index).weight;
  }
  for (let index = 0; index < count; index++) verdictAt(index).weight /= sum;
}

/** Lists a side's choices with their weights and values, and returns how many there are. */
export function conclude<G>(side: i32, tolerance: f32): i32 {
  list<G>(side);
  const spread = rootBandit(2 * side).spread;
  let leader = verdictAt(0);
  for (let index = 1; index < count; index++) if (verdictAt(index).tries > leader.tries) leader = verdictAt(index);
  let heaviest: f32 = 0;
  for (let index = 0; index < count; index++) {
    const verdict = verdictAt(index),
      square = verdict.weight * verdict.weight;
    // With no tries there is only the prior, which has been flattened for exploring and is sharpened for playing.
    verdict.weight = leader.tries
      ? weightOf(verdict.tries, leader.value - verdict.value, tolerance * spread)
      : square * square;
    heaviest = higher(heaviest, verdict.weight);
  }
  normalize(LEAST_WEIGHT * heaviest);
  return count;
}

/** One choice of the last `conclude`, drawn by weight. */
export function drawChoice(): i32 {
  let left = nextShare(),
    choice = 0;
  for (let index = 0; index < count && left >= 0; index++) {
    if (verdictAt(index).weight) choice = verdictAt(index).choice;
    left -= verdictAt(index).weight;
  }
  return choice;
}

/** Tries the arms that search passed over, and lists the side's choices again for their values alone. */
export function appraise<G>(side: i32): void {
  for (let menu = 2 * side; menu < 2 * side + 2; menu++) {
    const bandit = rootBandit(menu);
    for (let arm = 0; bandit && arm < bandit.count; arm++) {
      for (let n = <i32>bandit.armTries.get(arm); n < APPRAISALS; n++) tryArm<G>(menu, arm);
    }
  }
  list<G>(side);
}

/** A side's chance to win, as the mean of all iterations. */
export function rootValue(side: i32): f32 {
  return rootBandit(2 * side).anchor + rootBandit(2 * side).meanGain;
}
