// PP comes as four bytes in one word. Each byte wraps on its own, into its PP Up bits.
import { Volatile } from './constants';
import { fieldOf, Side } from './state';

const PP_BITS: u32 = 0x3f3f3f3f;
const CARRIES: u32 = 0x40404040;
/** Multiplying by it brings the four carries together in the top nibble. */
const GATHER_CARRIES: u32 = 0x00408102;

@inline
export function hasPp(bytes: u32): bool {
  return (bytes & PP_BITS) != 0;
}

/** Sets bit 6 of each byte that has PP. */
@inline
function carried(bytes: u32): u32 {
  return (bytes & PP_BITS) + PP_BITS;
}

@inline
export function allHavePp(bytes: u32, otherBytes: u32): bool {
  return (carried(bytes) & carried(otherBytes) & CARRIES) == CARRIES;
}

/** A bit for each slot with PP left. */
@inline
export function slotsWithPp(bytes: u32): u32 {
  return ((carried(bytes) & CARRIES) * GATHER_CARRIES) >> 28;
}

@inline
function addPp(side: Side, field: usize, change: i32): void {
  const at = fieldOf(side, field) + <usize>side.cursor;
  store<u8>(at, <i32>load<u8>(at) + change);
}

/** GLITCH: only the owner's Game Boy counts PP down, and a move used with none left wraps round to 63. */
@inline
export function spendPp(side: Side): void {
  addPp(side, offsetof<Side>('pp'), -1);
  addPp(side, offsetof<Side>('partyPp'), i32(side.has(Volatile.Transformed)) - 1);
}

/** A called move spends PP again, so its caller gives one back. GLITCH: also to the copies that never lost it. */
export function refundPp(side: Side): void {
  addPp(side, offsetof<Side>('pp'), 1);
  addPp(side, offsetof<Side>('partyPp'), 1);
  addPp(side, offsetof<Side>('farPp'), 1);
  addPp(side, offsetof<Side>('farPartyPp'), 1);
}
