// What the wrapper can ask of a search, through one export.

import { gameOf } from './game';
import { writeLesson } from './lesson';
import { mix, mixByPrior } from './mixture';
import { iterate, rootBandit, tryArm } from './search';
import { MENUS } from './shape';
import { Task } from './task-kinds';
import { listVerdicts } from './verdicts';

/** A choice that is this much worse than the best, in an even game, is played e times less. */
const TOLERANCE: f32 = 0.008;
const LOOSE_TOLERANCE: f32 = 0.05;
/** The tries given to an arm that search passed over, only to put a value on it. */
const APPRAISALS = 2;

function listBoth<G>(): void {
  gameOf<G>().restoreRoot();
  for (let side = 0; side < 2; side++) listVerdicts<G>(side);
}

function conclude<G>(tolerance: f32): void {
  listBoth<G>();
  if (rootBandit(0).tries) mix(tolerance);
  else for (let side = 0; side < 2; side++) mixByPrior(side);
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
  if (task == Task.Conclude) conclude<G>(TOLERANCE);
  else if (task == Task.ConcludeLoosely) conclude<G>(LOOSE_TOLERANCE);
  else if (task == Task.Appraise) appraise<G>();
  else if (task == Task.WriteLesson) writeLesson<G>(LOOSE_TOLERANCE);
  else for (let count = 0; count < iterations; count++) iterate<G>();
}
