// The battle menu: what a player may choose, and what the two Game Boys make of the choice.
import { Cause, Choice, Fight, MOVE_SLOTS, Status, Volatile } from './constants';
import { Move } from './data/ids.generated';
import { hasDesyncClause } from './desync-clause';
import { allHavePp, hasPp, slotsWithPp } from './pp';
import { battle, P1, P2, Side } from './state';
import { hang } from './viewer';

const FIGHT: u32 = 1 << Choice.Fight;
const PASS: u32 = 1 << Choice.Pass;
const ALL_MOVES: u32 = (1 << MOVE_SLOTS) - 1;
const NO_MOVE_MENU: u32 = Volatile.Bide | Volatile.Trapping;
const NO_MENU: u32 = Volatile.Recharge | Volatile.Rage | Volatile.Thrash | Volatile.Charging;

/** What FIGHT offers under each status byte, if nothing else is in the way. */
const USUAL_MENUS = memory.data(2 * 256, 2);
for (let status: u32 = 0; status < 256; status++) {
  store<u16>(USUAL_MENUS + 2 * status, status & (Status.Sleep | Status.Freeze) ? FIGHT : ALL_MOVES);
}

@inline
export function offerChoices(): void {
  if (!P1.hp || !P2.hp || battle.result) {
    P1.choices = <u16>replacementsOf(P1);
    P2.choices = <u16>replacementsOf(P2);
  } else if (isAnyMenuUnusual()) {
    P1.choices = <u16>choicesOf(P1, P2);
    P2.choices = <u16>choicesOf(P2, P1);
  } else {
    P1.choices = <u16>(usualMenu(P1) | switchesOf(P1));
    P2.choices = <u16>(usualMenu(P2) | switchesOf(P2));
  }
}

@inline
function isAnyMenuUnusual(): bool {
  return (
    ((P1.volatiles | P2.volatiles) & (NO_MENU | NO_MOVE_MENU | Volatile.Disable)) != 0 ||
    !allHavePp(P1.pp, P2.pp) ||
    !P1.move(MOVE_SLOTS - 1) ||
    !P2.move(MOVE_SLOTS - 1)
  );
}

@inline
function usualMenu(side: Side): u32 {
  return load<u16>(2 * <u32>side.status, USUAL_MENUS);
}

@inline
function switchesOf(side: Side): u32 {
  return side.bench << Choice.Switch;
}

@inline
function replacementsOf(side: Side): u32 {
  return select<u32>(0, select<u32>(PASS, switchesOf(side), side.hp), battle.result);
}

export function choicesOf(side: Side, foe: Side): u32 {
  const switches = switchesOf(side);
  if (side.has(NO_MENU)) return PASS;
  const isBusy = usualMenu(side) == FIGHT || side.has(NO_MOVE_MENU);
  return switches | (isBusy ? FIGHT : moveMenu(side, foe, switches));
}

/** What FIGHT offers a Pokémon that is free to pick. */
function moveMenu(side: Side, foe: Side, switches: u32): u32 {
  if (foe.has(Volatile.Trapping)) return FIGHT | Fight.Trapped;
  const disabled = side.has(Volatile.Disable);
  const moves = slotsWithPp(side.pp) & side.filledSlots & ~(u32(disabled) << (<u32>side.disabledSlot));
  if (moves) return moves;
  // GLITCH: with a move disabled, PP Ups count as PP, so the menu opens with nothing to pick instead of Struggle.
  const opensMenu = disabled ? (side.pp & ~(0xff << (8 * <u32>side.disabledSlot))) != 0 : hasPp(side.pp);
  if (!opensMenu || hasDesyncClause()) return FIGHT | Fight.Struggle;
  return switches ? Fight.DeadEnd : FIGHT | Fight.DeadEnd;
}

/** The owner's Game Boy loads a move as soon as the cursor is on it; the opponent's only learns the slot. */
@inline
export function pickMove(side: Side, slot: u32): void {
  const move = <u8>side.move(slot);
  side.cursor = <u8>slot;
  side.selected = side.farSelected = side.loaded = move;
}

/** A turn on which the player picks neither a move nor a Pokémon. */
@inline
export function pickNothing(side: Side): void {
  const fight = (<i32>side.choices) & Fight.DeadEnd;
  if (fight == Fight.Trapped) side.selected = <u8>Move.CannotMove;
  else if (fight == Fight.Struggle) side.selected = <u8>Move.Struggle;
  else if (fight == Fight.DeadEnd) hang(Cause.NoUsableMove);
  // GLITCH: the owner keeps its old selected move but sends the cursor's slot, which may now hold another.
  const selected = <u32>side.selected;
  const sentAsItIs = u32(selected == Move.Struggle) | u32(selected == Move.CannotMove);
  side.farSelected = <u8>select<u32>(selected, side.move(side.cursor), sentAsItIs);
}
