// Exact odds without coroutines: a step is played again and again from the same state, and the tape answers each of
// its random decisions. Like an odometer, the tape goes through every path of the tree of decisions once.
import { isOutOfRoom } from './outcomes';
import { Progress } from './results';

const MOST_DECISIONS: u32 = 2048;

@unmanaged
class Fork {
  taken: u16;
  ways: u16;
  /** The count of paths before the first that came this way. */
  openedAt: u32;
}

const FORKS = memory.data(MOST_DECISIONS * offsetof<Fork>(), 4);

/** How many forks the tape holds, and how many of them this path has passed. */
let length: u32 = 0;
let passed: u32 = 0;
let probability: f64 = 1;
let isTooDeep = false;
let paths: u32 = 0;

@inline
function forkAt(index: u32): Fork {
  return changetype<Fork>(FORKS + index * offsetof<Fork>());
}

export function startTape(): void {
  length = 0;
  isTooDeep = false;
  paths = 0;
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
export function branch(ways: u32): u32 {
  return passed < length ? forkAt(passed++).taken : openFork(ways);
}

function openFork(ways: u32): u32 {
  if (length == MOST_DECISIONS) {
    isTooDeep = true;
    return 0;
  }
  const fork = forkAt(length++);
  fork.taken = 0;
  fork.ways = <u16>ways;
  fork.openedAt = paths;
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

/**
 * Calls `play` for each of up to `budget` more paths. `play` restores the state, steps, and adds the outcome with
 * `pathProbability()`. A path must depend on nothing but that state and the tape.
 */
@inline
export function walkTape(play: () => void, budget: u32): Progress {
  let progress = Progress.Paused;
  for (let left = budget; left && progress == Progress.Paused; left--) {
    passed = 0;
    probability = 1;
    play();
    paths++;
    progress = isTooDeep || isOutOfRoom() ? Progress.TooLarge : windOn() ? Progress.Paused : Progress.Done;
  }
  return progress;
}

function windOn(): bool {
  for (; length; length--) {
    const fork = forkAt(length - 1);
    if (++fork.taken < fork.ways) return true;
  }
  return false;
}
