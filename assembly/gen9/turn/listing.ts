import { EVERY_AIM, GIMMICK_OPTIONS, MOVE_OPTIONS, PASS, SWITCH } from '../choice-codes';
import { battle } from '../state/battle';
import { MOST_STORY_OPTIONS, listStoryOptions } from '../story/options';
import { areCompatible, gimmickMoves, gimmickOf } from './options';

/** Of one slot: every move and aim with and without its gimmick, the switches and a pass. */
const MOST_OPTIONS = SWITCH + PASS + 1;

@lazy const SLOT_CODES = memory.data(2 * MOST_OPTIONS);
@lazy const LISTED = memory.data(2 * MOST_OPTIONS * MOST_OPTIONS, 2);

export function listedAddress(): usize {
  return LISTED;
}

@inline function addCodes(end: usize, options: i32, added: i32): usize {
  for (let rest = options; rest; rest &= rest - 1) store<u8>(end++, ctz(rest) | added);
  return end;
}

function addMoves(end: usize, moves: i32, added: i32): usize {
  for (let moveSlot = 0; moveSlot < 4; moveSlot++) end = addCodes(end, moves & (EVERY_AIM << moveSlot), added);
  return end;
}

/** Writes a slot's codes, a byte each: moves by move slot, then those with its gimmick, then the rest. Returns the end. */
export function listSlot(start: usize, slot: i32): usize {
  const options = battle.options(slot),
    end = addMoves(addMoves(start, options, 0), gimmickMoves(slot), gimmickOf(options));
  return addCodes(end, options & ~MOVE_OPTIONS & ~GIMMICK_OPTIONS, 0);
}

/** Writes a side's legal choices as `u16`, and returns how many there are. */
export function listChoices(side: i32): i32 {
  const middle = listSlot(SLOT_CODES, side * 2);
  const end = battle.doubles ? listSlot(middle, side * 2 + 1) : addCodes(middle, 1, 0);
  let count = 0;
  for (let one = SLOT_CODES; one < middle; one++) {
    for (let other = middle; other < end; other++) {
      const first = <i32>load<u8>(one),
        second = <i32>load<u8>(other);
      if (!battle.doubles || areCompatible(side, first, second))
        store<u16>(LISTED + 2 * count++, first | (second << 8));
    }
  }
  return count;
}

// A story battle's choices are paired by whoever needs them, since with a full bag there are very many pairs.

@lazy const SLOT_OPTIONS = memory.data(2 * (MOST_OPTIONS + MOST_STORY_OPTIONS), 2);

export function slotOptionsAddress(): usize {
  return SLOT_OPTIONS;
}

/** Writes all of a slot's legal choices as `u16`, those of a story battle last, and returns how many there are. */
export function listSlotOptions(slot: i32): i32 {
  const count = <i32>(listSlot(SLOT_CODES, slot) - SLOT_CODES);
  for (let index = 0; index < count; index++) store<u16>(SLOT_OPTIONS + 2 * index, load<u8>(SLOT_CODES + index));
  return (<i32>(listStoryOptions(SLOT_OPTIONS + 2 * count, slot) - SLOT_OPTIONS)) >> 1;
}

export function goTogether(side: i32, first: i32, second: i32): bool {
  return areCompatible(side, first, second);
}
