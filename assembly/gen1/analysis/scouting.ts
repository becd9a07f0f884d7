// Once the Game Boys have parted in a step, they can read the same numbers for different purposes, and the paths of
// the two multiply. Nearly all of those end in a desync. So at the point where they part, the tape first scouts every
// path of p2's Game Boy alone. Where p1's then leaves HP that p2's never does, the other need not be played at all.
import { Result } from '../../battle/results';
import { offerChoices } from '../choices';
import { Link } from '../constants';
import { desync, step } from '../link';
import { battle, cable, P1, P2, STATE } from '../state';
import { playStep } from '../turn';
import { clearSplit, forkAtSplit, split, viewAs, viewer } from '../viewer';
import { copyState, ORIGIN } from './script';

/** A bit for each hash of both sides' HP. A clash only costs time. */
const SEEN_BYTES: u32 = 8192;
const SEEN = memory.data(SEEN_BYTES, 16);

let wasScouting = false;
let mayFreeze = false;

/** `step` from the origin, on one path of the tape. Returns false if the path was only a scout, and is no outcome. */
export function stepWithScouts(choice1: u32, choice2: u32): bool {
  if (cable.link == Link.Agreed) {
    const model = battle.model;
    forkAtSplit(true);
    playStep(choice1, choice2);
    forkAtSplit(false);
    const cause = split;
    const isScout = viewer != 0;
    clearSplit();
    viewAs(0);
    if (isScout) noteScout();
    wasScouting = isScout;
    if (isScout) return false;
    const isSettled = !cause || !(mayFreeze || battle.result == Result.Freeze || isSeen());
    if (isSettled) {
      if (cause) desync(cause);
      offerChoices();
      return true;
    }
    // The cells keep what this path has decided, so the step comes out the same again.
    copyState(STATE, ORIGIN);
    battle.model = model;
    battle.draws = 0;
  }
  step(choice1, choice2);
  return true;
}

function noteScout(): void {
  if (!wasScouting) {
    memory.fill(SEEN, 0, SEEN_BYTES);
    mayFreeze = false;
  }
  const bit = hashOfHp();
  store<u8>(SEEN + (bit >> 3), (<u32>load<u8>(SEEN + (bit >> 3))) | (1 << (bit & 7)));
  if (battle.result == Result.Freeze) mayFreeze = true;
}

function isSeen(): bool {
  const bit = hashOfHp();
  return (((<u32>load<u8>(SEEN + (bit >> 3))) >> (bit & 7)) & 1) != 0;
}

function hashOfHp(): u32 {
  return ((((<u32>P1.hp) << 16) | P2.hp) * 0x9e3779b1) >> 16;
}
