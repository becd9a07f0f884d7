// Five hits can go 32^5 ways but lead to few states. So exact odds play a move of several hits, a volley, one hit at a
// time, and merge equal frames after each. To the path that made the move, the whole volley is then one draw.

import { MergedOutcome, Outcomes } from '../../battle/outcomes';
import { branch, isPastLimit, pathProbability, walkAside, weighPath } from '../../battle/tape';
import { Hit } from '../hit';
import { branchVolleysWith, landHit, opensHit, planHits } from '../phases/resolve';
import { scratch } from '../scratch';
import { forgetEarlierHits, forgetHits } from './forgetting';
import { LARGEST_FRAME, areSameFrames, frameSize, loadFrame, saveFrame } from './frame';

/** Frames in which a hit has begun, and those of the round before. */
@lazy let going = Outcomes.withRoom(5);
@lazy let earlier = Outcomes.withRoom(5);
/** Frames in which the last hit has landed. */
@lazy export const landed = Outcomes.withRoom(5);

@lazy const ORIGIN = memory.data(LARGEST_FRAME, 64);
@lazy const SCRATCH = memory.data(LARGEST_FRAME, 64);

export function clearVolleys(): void {
  going.clear(frameSize());
  landed.clear(frameSize());
  isKnown = false;
}

/** Adds the current move, which has passed its checks. That spoils the state. */
export function addVolley(probability: f64): void {
  saveFrame(ORIGIN);
  walkAside(() => {
    loadFrame(ORIGIN);
    planHits(scratch.hit);
    setAside(scratch.hit, opensHit(scratch.hit));
  }, probability);
}

/** Plays all that have been added to their ends, which `landed` then holds. */
export function landVolleys(): void {
  while (going.count && !isPastLimit()) {
    const round = going;
    going = earlier;
    earlier = round;
    going.clear(frameSize());
    for (let frame = round.first; frame != round.end && !isPastLimit(); frame = frame.next) {
      round.write(frame, ORIGIN);
      walkAside(playHit, frame.weight);
    }
  }
}

function playHit(): void {
  loadFrame(ORIGIN);
  const hit = scratch.hit;
  setAside(hit, landHit(hit) && opensHit(hit));
}

function setAside(hit: Hit, goesOn: bool): void {
  if (goesOn) forgetEarlierHits(hit);
  else forgetHits(hit);
  saveFrame(SCRATCH);
  (goesOn ? going : landed).add(SCRATCH, pathProbability());
}

// The tape comes back to one volley for each of its ends in turn, so the last is kept, with the end last taken.
@lazy const KNOWN_START = memory.data(LARGEST_FRAME, 64);
@lazy let isKnown = false;
@lazy let end = changetype<MergedOutcome>(0);
@lazy let endIndex: u32 = 0;

/** Leaves the state as one of the ways in which the move's hits can end. */
function branchOnVolley(): void {
  saveFrame(SCRATCH);
  if (!isKnown || !areSameFrames(SCRATCH, KNOWN_START)) learnVolley();
  if (isPastLimit()) return loadFrame(KNOWN_START);
  const index = branch(landed.count);
  if (index < endIndex) rewindEnds();
  for (; endIndex < index; endIndex++) end = end.next;
  weighPath(end.weight);
  landed.write(end, SCRATCH);
  loadFrame(SCRATCH);
}

branchVolleysWith(branchOnVolley);

function learnVolley(): void {
  saveFrame(KNOWN_START);
  clearVolleys();
  addVolley(1);
  landVolleys();
  rewindEnds();
  isKnown = true;
}

function rewindEnds(): void {
  end = landed.first;
  endIndex = 0;
}
