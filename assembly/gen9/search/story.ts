// What search makes of a story battle. It uses the bag's medicine, and never runs, skips or throws a ball.

import { stir } from '../../search/cache';
import { MOST_OPTIONS } from '../../search/shape';
import { SWITCH } from '../choice-codes';
import { battle, monAt, sideAt } from '../state/battle';
import { TEAM_SIZE } from '../state/layout';
import { Mon } from '../state/mon';
import { bagItemAt } from '../story/bag';
import { MOST_STORY_OPTIONS, isBagChoice, listStoryOptions } from '../story/options';
import { Exit } from '../terms';
import { seat } from './places';

const LISTED = memory.data(2 * MOST_STORY_OPTIONS, 2);

function leaveOut(mon: Mon): void {
  const position = <i32>mon.position,
    lead = monAt(<i32>mon.sideIndex * 2 + <i32>mon.trainer);
  mon.party.others |= <u16>((<i32>1) << position);
  mon.side.standing &= <u16>~((<i32>1) << position);
  battle.setOptions(lead.slot, battle.options(lead.slot) & ~(1 << (SWITCH + position - <i32>mon.party.benchShift)));
}

/**
 * The board has places for six a side. Of a larger side it takes those on the field and then the next of each trainer by
 * turns, the fainted last. The rest are left out of the battle that is searched.
 */
export function seatSides(): void {
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index),
      standing = <i32>side.bench;
    let seated = 0,
      unseated = 0;
    for (let round = 0; round < 2 * TEAM_SIZE; round++) {
      for (let position = 0; position < <i32>side.size; position++) {
        const mon = side.member(position);
        if (!mon.setSpecies || roundOf(mon, standing) != round) continue;
        if (seated < TEAM_SIZE) seat(mon, seated++);
        else unseated |= 1 << position;
      }
    }
    for (; unseated; unseated &= unseated - 1) leaveOut(side.member(ctz(unseated)));
  }
}

function roundOf(mon: Mon, standing: i32): i32 {
  const position = <i32>mon.position;
  if (position < battle.width) return 0;
  const revives = monAt(<i32>mon.sideIndex * 2 + <i32>mon.trainer).exit == Exit.RevivalBlessing,
    alike = (mon.fainted ? ~standing & (-1 << battle.width) : standing) & mon.partyPositions,
    ahead = popcnt(alike & (((<i32>1) << position) - 1));
  return 1 + ahead + (mon.fainted && (ahead || !revives) ? TEAM_SIZE - 1 : 0);
}

/** Adds a slot's uses of medicine to a menu of `count` codes, as far as it has room. Returns the new count. */
export function addMedicine(slot: i32, codes: usize, count: i32): i32 {
  for (let at = LISTED, end = listStoryOptions(LISTED, slot); at < end && count < MOST_OPTIONS; at += 2) {
    const choice = <i32>load<u16>(at),
      item = bagItemAt(slot >> 1, choice >> 8);
    if (isBagChoice(choice) && !item.ball && !item.escapes) store<u16>(codes + 2 * count++, choice);
  }
  return count;
}

/** Covers the story options, which a slot's mask does not. */
export function storySignature(key: u64): u64 {
  for (let slot = 0; slot < 4; slot += battle.stride) {
    for (let at = LISTED, end = listStoryOptions(LISTED, slot); at < end; at += 2) key = stir(key, load<u16>(at));
  }
  return key;
}
