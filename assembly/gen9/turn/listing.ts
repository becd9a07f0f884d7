import { EVERY_AIM, GIMMICK_OPTIONS, MOVE_OPTIONS, PASS, SWITCH } from '../choice-codes';
import { battle } from '../state/battle';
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
