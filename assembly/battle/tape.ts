// Exact odds without coroutines: a step is played again and again from the same state, and the tape answers each of
// its random decisions. Like an odometer, the tape goes through every path of the tree of decisions once.
import { forgetOverflow, isOutOfRoom } from './outcomes';
import { Progress } from './results';

const MOST_DECISIONS: u32 = 2048;
const MOST_PATHS_ASIDE: u32 = 1 << 20;

@unmanaged
class Fork {
  taken: u32;
  ways: u32;
  /** The count of paths before the first that came this way. */
  openedAt: u32;
  note: u32;
}

const FORKS = memory.data(MOST_DECISIONS * offsetof<Fork>(), 4);

/** How many forks the tape holds, and how many of them this path has passed. */
let length: u32 = 0;
let passed: u32 = 0;
let probability: f64 = 1;
let isTooLarge = false;
let paths: u32 = 0;

@inline
function forkAt(index: u32): Fork {
  return changetype<Fork>(FORKS + index * offsetof<Fork>());
}

export function startTape(): void {
  length = 0;
  isTooLarge = false;
  paths = 0;
  forgetOverflow();
}

/** How many paths have been played since `startTape`. */
export function countPaths(): u32 {
  return paths;
}

/** Counts this path as so many more, because it is as slow as they would be. */
@inline
export function chargePaths(more: u32): void {
  paths += more;
}

/**
 * A guess, meant to be low, at all the paths of the tree. Each way of a fork that is still to come is taken to be as
 * large as the present one or as the mean of those before it, whichever is less.
 */
export function estimatePaths(): f64 {
  let size: f64 = 0;
  for (let index = length, end = paths; index--; end = forkAt(index).openedAt) {
    const fork = forkAt(index);
    const earlier = <f64>(end - fork.openedAt);
    if (!fork.taken) continue;
    size += earlier + <f64>(fork.ways - fork.taken - 1) * min(max(size, 1), earlier / <f64>fork.taken);
  }
  return size;
}

/** Which of `ways` this path takes. The caller weighs it. */
@inline
export function branch(ways: u32, note: u32 = 0): u32 {
  return passed < length ? forkAt(passed++).taken : openFork(ways, note);
}

/** The note left at the next fork by the path that opened it, or 0. It saves working out the same ways again. */
@inline
export function replayedNote(): u32 {
  return passed < length ? forkAt(passed).note : 0;
}

function openFork(ways: u32, note: u32): u32 {
  if (length == MOST_DECISIONS) {
    isTooLarge = true;
    return 0;
  }
  const fork = forkAt(length++);
  fork.taken = 0;
  fork.ways = ways;
  fork.openedAt = paths;
  fork.note = note;
  passed++;
  return 0;
}

@inline
export function weighPath(share: f64): void {
  probability *= share;
}

/** The probability of the decisions so far. */
@inline
export function pathProbability(): f64 {
  return probability;
}

/** True in `numerator` cases of `denominator`. A certain answer makes no fork. */
export function branchOnChance(numerator: u32, denominator: u32): bool {
  if (numerator == 0 || numerator >= denominator) return numerator != 0;
  const happens = branch(2) == 0;
  weighPath(<f64>(happens ? numerator : denominator - numerator) / <f64>denominator);
  return happens;
}

/** 0 to `ways` - 1, each as likely. */
export function branchEvenly(ways: u32): u32 {
  weighPath(1 / <f64>ways);
  return branch(ways);
}

/** Whether the walk has met a limit, so that its outcomes are of no use. */
@inline
export function isPastLimit(): bool {
  return isTooLarge || isOutOfRoom();
}

/**
 * Calls `play` for each of about `budget` more paths. `play` restores the state, steps, and adds the outcome with
 * `pathProbability()`. A path must depend on nothing but that state and the tape.
 */
@inline
export function walkTape(play: () => void, budget: u32): Progress {
  const last = paths + budget;
  let progress = Progress.Paused;
  while (paths < last && progress == Progress.Paused) {
    passed = 0;
    probability = 1;
    play();
    paths++;
    progress = isPastLimit() ? Progress.TooLarge : windOn(0) ? Progress.Paused : Progress.Done;
  }
  return progress;
}

/** Walks the whole of a small tree, whose paths start with this probability. A path that is under way can go on after it. */
export function walkAside(play: () => void, start: f64): void {
  const outerPassed = passed;
  const outerProbability = probability;
  const floor = length;
  const last = paths + MOST_PATHS_ASIDE;
  do {
    passed = floor;
    probability = start;
    play();
    if (++paths == last) isTooLarge = true;
  } while (!isPastLimit() && windOn(floor));
  length = floor;
  passed = outerPassed;
  probability = outerProbability;
}

function windOn(floor: u32): bool {
  for (; length > floor; length--) {
    const fork = forkAt(length - 1);
    if (++fork.taken < fork.ways) return true;
  }
  return false;
}
