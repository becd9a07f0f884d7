import { Move } from '../data/ids.generated';
import { moveData, MoveData } from '../data/tables.generated';
import { GameRule } from '../game-rules';
import { hasHook, MoveHook } from '../hooks/move';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Category, Flag } from '../terms';

/** With every PP Up, or in Champions its own fixed share more. */
export function fullPp(move: Move): i32 {
  const data = moveData(move);
  if (data.has(Flag.NoPpBoosts) || !move) return data.pp;
  return battle.moveTable ? (<i32>data.pp * 4) / 5 + 4 : (<i32>data.pp * 8) / 5;
}

/** Whether a move can be chosen only on its user's first turn. */
@inline export function waitsForEntry(data: MoveData): bool {
  return data.has(Flag.FirstTurnOnly) && battle.plays(GameRule.FakeOutRulesItselfOut);
}

/** The move in a slot, before Transform or Mimic borrowed that. */
export function ownMove(mon: Mon, slot: i32): Move {
  return ((<i32>mon.borrowedSlots) >> slot) & 1 ? <u16>(mon.ownMoves >> (<u64>(slot << 4))) : mon.move(slot);
}

export function setMove(mon: Mon, slot: i32, move: Move, pp: i32, maxPp: i32): void {
  const address = changetype<usize>(mon),
    data = moveData(move);
  store<u16>(address + (slot << 1), move, offsetof<Mon>('move0'));
  store<u8>(address + slot, maxPp, offsetof<Mon>('maxPps'));
  mon.setPp(slot, pp);
  const picky = hasHook(data, MoveHook.Unusable) || data.has(Flag.CantUseTwice) || waitsForEntry(data);
  mon.pickySlots = <u8>(((<i32>mon.pickySlots) & ~(1 << slot)) | ((<i32>picky) << slot));
  mon.usedSlots &= <u8>~((<i32>1) << slot);
}

/** Puts another move, or none, in a slot until the Pokémon leaves the field. */
export function borrowSlot(mon: Mon, slot: i32, move: Move, pp: i32): void {
  const address = changetype<usize>(mon);
  if (!((<i32>mon.borrowedSlots) & (1 << slot))) {
    store<u16>(address + (slot << 1), mon.move(slot), offsetof<Mon>('ownMoves'));
    store<u8>(address + slot, mon.pp(slot), offsetof<Mon>('ownPps'));
    store<u8>(address + slot, mon.maxPp(slot), offsetof<Mon>('ownMaxPps'));
    mon.borrowedSlots |= <u8>((<i32>1) << slot);
  }
  setMove(mon, slot, move, pp, pp);
}

export function returnBorrowedSlots(mon: Mon): void {
  for (let rest = <i32>mon.borrowedSlots; rest; rest &= rest - 1) {
    const slot = ctz(rest),
      shift = slot << 3;
    setMove(mon, slot, ownMove(mon, slot), <u8>(mon.ownPps >> shift), <u8>(mon.ownMaxPps >> shift));
  }
}

/** Returns the PP taken, which is 0 if the Pokémon does not know the move. */
@hot export function spendPp(mon: Mon, move: Move, amount: i32): i32 {
  const slot = mon.slotOf(move);
  if (slot < 0) return 0;
  const spent = min(amount, mon.pp(slot));
  mon.usedSlots |= <u8>((<i32>1) << slot);
  mon.setPp(slot, mon.pp(slot) - spent);
  return spent;
}

// Each of these gives a bit for each slot.

@inline export function slotsWithPp(mon: Mon): i32 {
  return ~i8x16.bitmask(i8x16.eq(i32x4.splat(mon.pps), i8x16.splat(0))) & 15;
}

export function slotsWithFlag(mon: Mon, flag: Flag): i32 {
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= (<i32>moveData(mon.move(slot)).has(flag)) << slot;
  return slots;
}

/** As Taunt, Assault Vest and Sucker Punch judge it. */
@inline export function isAttack(data: MoveData): bool {
  return data.category != Category.Status || data.has(Flag.PassesForAttack);
}

export function statusSlots(mon: Mon): i32 {
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= (<i32>!isAttack(moveData(mon.move(slot)))) << slot;
  return slots;
}
