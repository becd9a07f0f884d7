import { MOVE_OPTIONS, PASS, SWITCH, TERASTALLIZE, TERA_OPTION } from '../choice-codes';
import { battle } from '../state/battle';
import { areCompatible } from './options';

/** Of one slot: every move and aim with and without Terastallization, the switches and a pass. */
const MOST_OPTIONS = SWITCH + PASS + 1;
/** The options of a move in the first move slot. */
const EVERY_AIM = 0x11111;

@lazy const SLOT_CODES = memory.data(2 * MOST_OPTIONS);
@lazy const LISTED = memory.data(2 * MOST_OPTIONS * MOST_OPTIONS, 2);

export function listedAddress(): usize {
  return LISTED;
}

@inline function addCodes(end: usize, options: i32, added: i32): usize {
  for (let rest = options; rest; rest &= rest - 1) store<u8>(end++, ctz(rest) | added);
  return end;
}

/** Moves by move slot, then the same with Terastallization, then the rest. Returns the end of the list. */
export function listSlot(start: usize, options: i32): usize {
  let end = start;
  for (let added = 0; added <= (options & TERA_OPTION ? TERASTALLIZE : 0); added += TERASTALLIZE) {
    for (let slot = 0; slot < 4; slot++) end = addCodes(end, options & (EVERY_AIM << slot), added);
  }
  return addCodes(end, options & ~MOVE_OPTIONS & ~TERA_OPTION, 0);
}

/** Writes a side's legal choices as `u16`, and returns how many there are. */
export function listChoices(side: i32): i32 {
  const middle = listSlot(SLOT_CODES, battle.options(side * 2));
  const end = listSlot(middle, battle.doubles ? battle.options(side * 2 + 1) : 1);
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
