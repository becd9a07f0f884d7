// Outside a link battle, Random adds the hardware divider to a running sum. The link list is made from it.
import { LIST_LENGTH, PREAMBLE_BYTE, SENT_LIST_LENGTH } from './constants';

// Clocks, from the first instruction of Random.
const TO_FIRST_READ: u32 = 192;
const TO_SECOND_READ: u32 = 236;
const RANDOM_CLOCKS: u32 = 412;
// Clocks, from the call to Random in the list's loop.
const CALL_CLOCKS: u32 = 24;
export const KEPT_CLOCKS: u32 = 476;
const LAST_KEPT_CLOCKS: u32 = 472;
export const REROLL_CLOCKS: u32 = 456;

/** The DIV register is the high byte of a 16-bit count of clocks. */
@inline
export function readDivider(clock: u32): u32 {
  return (clock >> 8) & 255;
}

@unmanaged
export class DividerRandom {
  /** Its low 16 bits are the divider. */
  clock: u32;
  calls: u32;
  add: u8;
  sub: u8;
  carry: bool;

  next(): u32 {
    const sum = <u32>this.add + readDivider(this.clock + TO_FIRST_READ) + <u32>this.carry;
    const difference = <i32>this.sub - <i32>readDivider(this.clock + TO_SECOND_READ) - <i32>(sum >> 8);
    this.add = <u8>sum;
    this.sub = <u8>difference;
    this.carry = difference < 0;
    this.clock += RANDOM_CLOCKS;
    this.calls++;
    return sum & 255;
  }

  /** Runs the Cable Club's loop from its first call to Random, and writes the ten bytes. */
  makeList(out: usize): void {
    for (let made = 0; made < SENT_LIST_LENGTH;) {
      const start = this.clock;
      this.clock += CALL_CLOCKS;
      const value = this.next();
      // The loop's comparison sets the carry that the next call adds in.
      this.carry = value < <u32>PREAMBLE_BYTE;
      if (this.carry) store<u8>(out + made++, value);
      this.clock = start + (!this.carry ? REROLL_CLOCKS : made < SENT_LIST_LENGTH ? KEPT_CLOCKS : LAST_KEPT_CLOCKS);
    }
  }
}

/**
 * `makeList` reduced to what decides the nine numbers, with `clock` taken at the first read of DIV.
 * Returns the most clocks into a tick of DIV that any read came, which says how much later the same list still comes.
 */
@inline
export function writeListAt(clock: u32, add: u32, out: usize): u32 {
  let latest: u32 = 0;
  let sum = add;
  let now = clock;
  for (let made = 0; made < LIST_LENGTH;) {
    latest = max(latest, now & 255);
    sum = (sum + (now >> 8)) & 255;
    if (sum < <u32>PREAMBLE_BYTE) {
      store<u8>(out + made++, sum++);
      now += KEPT_CLOCKS;
    } else {
      now += REROLL_CLOCKS;
    }
  }
  return latest;
}

/** Writes the nine numbers of a divider state: hRandomAdd in bits 0-7, and a quarter of the divider in bits 8-21. */
@inline
export function writeList(state: u32, out: usize): void {
  writeListAt((state >> 8) * 4 + CALL_CLOCKS + TO_FIRST_READ, state & 255, out);
}
