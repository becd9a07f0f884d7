// Each side's whole choices at the root, as the bandits have them.

import { Bandit } from './bandit';
import { gameOf } from './game';
import { reserve } from './row';
import { forkOf, rootBandit } from './search';
import { MOST_OPTIONS } from './shape';

@unmanaged
export class Verdict {
  choice: i32;
  /** Its prior, until there is a mixture. */
  weight: f32;
  value: f32;
  tries: f32;
}

const MOST_CHOICES = MOST_OPTIONS * MOST_OPTIONS;
const VERDICTS = reserve((2 * MOST_CHOICES * offsetof<Verdict>()) >> 2).address;
const COUNTS = memory.data(8, 4);

export function verdictCount(side: i32): i32 {
  return load<i32>(COUNTS + 4 * side);
}
export function verdictAt(side: i32, index: i32): Verdict {
  return changetype<Verdict>(VERDICTS + (side * MOST_CHOICES + index) * offsetof<Verdict>());
}

function add(side: i32, choice: i32, prior: f32, value: f32, tries: f32): void {
  const verdict = verdictAt(side, verdictCount(side));
  store<i32>(COUNTS + 4 * side, verdictCount(side) + 1);
  verdict.choice = choice;
  verdict.weight = prior;
  verdict.value = value;
  verdict.tries = tries;
}

/** An arm's own mean, if it has been tried. */
function valueOf(bandit: Bandit, arm: i32): f32 {
  return bandit.anchor + bandit.gainOf(arm, bandit.meanGain, f32(!bandit.armTries.get(arm)));
}

function addPairs<G>(side: i32, first: Bandit, arm: i32, second: Bandit): void {
  const companions = gameOf<G>().companions(side, first.code(arm), second.codes, second.count),
    fork = forkOf(side, arm);
  for (let rest = companions; rest; rest &= rest - 1) {
    const other = <i32>ctz(rest),
      tries = fork ? fork.armTries.get(other) : 0,
      value = tries ? valueOf(fork, other) : valueOf(first, arm) + second.edgeOf(other),
      choice = gameOf<G>().choiceOf(side, first.code(arm), second.code(other));
    add(side, choice, first.priors.get(arm) * second.priors.get(other), value, tries);
  }
}

/** The state must hold the root. */
export function listVerdicts<G>(side: i32): void {
  const first = rootBandit(2 * side),
    second = rootBandit(2 * side + 1);
  store<i32>(COUNTS + 4 * side, 0);
  for (let arm = 0; arm < first.count; arm++) {
    if (second) addPairs<G>(side, first, arm, second);
    else {
      const choice = gameOf<G>().choiceOf(side, first.code(arm), 0);
      add(side, choice, first.priors.get(arm), valueOf(first, arm), first.armTries.get(arm));
    }
  }
}

/** A side's chance to win, as the mean of all iterations. */
export function rootValue(side: i32): f32 {
  return rootBandit(2 * side).anchor + rootBandit(2 * side).meanGain;
}
