// Which of a story battle's own choices are legal.

import { MOVE_OPTIONS } from '../choice-codes';
import { LOCKS } from '../mechanics/limits';
import { battle, monAt } from '../state/battle';
import { BAG_CAPACITY, TEAM_SIZE } from '../state/layout';
import { Mon } from '../state/mon';
import { bagItemAt, isUseful } from './bag';
import { BAG, CAUGHT, RUN, SKIP } from './codes';
import { canRun } from './wild';

/** Every item on every move of every member, running, and skipping. */
export const MOST_STORY_OPTIONS = BAG_CAPACITY * TEAM_SIZE * 4 + 2;

/** One slot's `code | place << 8` from a side's choice, and the reverse. */
export function slotChoice(choice: i32, position: i32): i32 {
  const bytes = choice >>> (8 * position);
  return (bytes & 255) | ((bytes >>> 8) & 0xff00);
}
export function sideChoice(first: i32, second: i32): i32 {
  return (first & 255) | ((second & 255) << 8) | ((first >> 8) << 16) | ((second >> 8) << 24);
}

@inline export function isBagChoice(choice: i32): bool {
  return (choice & 255) >= BAG;
}
@inline export function bagTarget(user: Mon, choice: i32): Mon {
  return user.partyMember(((choice & 255) - BAG) >> 2);
}

function isBagOption(user: Mon, choice: i32): bool {
  if (choice >> 8 >= BAG_CAPACITY || !user.hasPartyMember(((choice & 255) - BAG) >> 2)) return false;
  const item = bagItemAt(user.sideIndex, choice >> 8),
    target = bagTarget(user, choice);
  if ((choice & 3 && !item.needsMove) || (target != user && !item.needsTarget)) return false;
  return isUseful(item, user, target, choice & 3);
}

/** Whether its trainer is asked what it is to do, rather than for a replacement or for nothing. */
export function isFreeToChoose(slot: i32): bool {
  return (battle.options(slot) & MOVE_OPTIONS) != 0 && !monAt(slot).isAny(LOCKS);
}

export function isStoryOption(slot: i32, choice: i32): bool {
  if (battle.inBall) return slot == 0 && choice == CAUGHT;
  if (!battle.story || !isFreeToChoose(slot)) return false;
  if (choice == RUN) return canRun(monAt(slot));
  return choice == SKIP ? battle.skipping : isBagChoice(choice) && isBagOption(monAt(slot), choice);
}

/** Writes a slot's story choices as `u16`, and returns the end of the list. */
export function listStoryOptions(end: usize, slot: i32): usize {
  for (let place = 0; battle.story && place < BAG_CAPACITY; place++) {
    for (let code = BAG; code < BAG + 4 * TEAM_SIZE && bagItemAt(slot >> 1, place).count; code++)
      end = addIfLegal(end, slot, code | (place << 8));
  }
  for (let code = RUN; code <= CAUGHT; code++) end = addIfLegal(end, slot, code);
  return end;
}

function addIfLegal(end: usize, slot: i32, choice: i32): usize {
  if (!isStoryOption(slot, choice)) return end;
  store<u16>(end, choice);
  return end + 2;
}

/** The last of an item cannot be used twice. */
export function shareBag(side: i32, first: i32, second: i32): bool {
  return (
    !isBagChoice(first) || !isBagChoice(second) || first >> 8 != second >> 8 || bagItemAt(side, first >> 8).count > 1
  );
}
