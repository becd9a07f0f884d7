// What the wrapper can ask of a search, through one export.

import { gameOf } from './game';
import { writeLesson } from './lesson';
import { mix, mixByPrior } from './mixture';
import { iterate, rootBandit, tryArm } from './search';
import { MENUS } from './shape';
import { Task } from './task-kinds';
import { listVerdicts, verdictCount } from './verdicts';

/** A choice that is this much worse than the best, in an even game, is played e times less. */
const TOLERANCE: f32 = 0.006;
const LOOSE_TOLERANCE: f32 = 0.05;
/** A short search's values are mostly luck, so it tolerates more and leans on the prior. Half of that is gone by here. */
const SHORT_SEARCH = 300;
/** Or by this many tries for each choice, where there are as many as in doubles. */
const SHORT_TRIES_EACH = 15;
const SHORT_TOLERANCE: f32 = 0.016;
const SHORT_PRIOR_POWER: f32 = 4;
/** The tries given to an arm that search passed over, only to put a value on it. */
const APPRAISALS = 2;

function listBoth<G>(): void {
  gameOf<G>().restoreRoot();
  for (let side = 0; side < 2; side++) listVerdicts<G>(side);
}

function conclude<G>(isLoose: bool): void {
  listBoth<G>();
  const tries = rootBandit(0).tries,
    choices = max(verdictCount(0), verdictCount(1)),
    halfway = max(SHORT_SEARCH, SHORT_TRIES_EACH * choices),
    shortness = f32(halfway) / (f32(halfway) + tries);
  if (!tries) for (let side = 0; side < 2; side++) mixByPrior(side);
  else if (isLoose) mix(LOOSE_TOLERANCE, 0);
  else mix(TOLERANCE + SHORT_TOLERANCE * shortness, SHORT_PRIOR_POWER * shortness);
}

function appraise<G>(): void {
  for (let menu = 0; menu < MENUS; menu++) {
    const bandit = rootBandit(menu);
    for (let arm = 0; bandit && arm < bandit.count; arm++) {
      for (let tries = <i32>bandit.armTries.get(arm); tries < APPRAISALS; tries++) tryArm<G>(menu, arm);
    }
  }
  listBoth<G>();
}

/** Does a task of the search that has been started. It spoils the state. */
export function run<G>(task: Task, iterations: i32): void {
  if (task == Task.Conclude || task == Task.ConcludeLoosely) conclude<G>(task == Task.ConcludeLoosely);
  else if (task == Task.Appraise) appraise<G>();
  else if (task == Task.WriteLesson) writeLesson<G>(LOOSE_TOLERANCE);
  else for (let count = 0; count < iterations; count++) iterate<G>();
}
