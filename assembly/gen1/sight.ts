// What both players have been shown of each Pokémon, and one player's observation. The knowledge is kept beside a
// battle and not in it, so that a battle whose players see everything pays nothing for it.
import { barOf, FULL_BAR, SeenMoves, UNKNOWN } from '../battle/sight';
import { EventKind, PARTY_SIZE, Reason, Status, Volatile } from './constants';
import { Move } from './data/ids.generated';
import { moveData } from './data/moves';
import { Event, eventCount, EVENTS, startTracingEvents, stopTracing } from './events';
import { step } from './link';
import { observe, SeenMember, seenBattle, seenMember, SeenSide, seenSide } from './observation';
import { Pokemon, Side, sideOf } from './state';

@unmanaged
class KnownSide {
  /** The party slots that have been out, from 1, in the order in which they came: a byte each. */
  order: u64;
  active: u8;
  /** Its active Pokémon has transformed, and so shows none of its own moves. */
  isTransformed: bool;
  /** The move that its Mimic has learnt, which is not its own either. */
  mimicked: u8;

  @inline
  slotAt(index: u32): i32 {
    return <i32>load<u8>(changetype<usize>(this) + index) - 1;
  }
  @inline
  movesOf(slot: u32): SeenMoves {
    return changetype<SeenMoves>(changetype<usize>(this) + ENTRY_SIZE * (1 + slot));
  }
}

const ENTRY_SIZE = 16;
const SIDE_SIZE = ENTRY_SIZE * (1 + PARTY_SIZE);
const KNOWLEDGE = memory.data(2 * SIDE_SIZE, 8);

export function knowledgeAddress(): usize {
  return KNOWLEDGE;
}

export function knowledgeSize(): u32 {
  return 2 * SIDE_SIZE;
}

@inline
function knownSide(player: u32): KnownSide {
  return changetype<KnownSide>(KNOWLEDGE + player * SIDE_SIZE);
}

/** Returns its place among those that have been out. */
function meet(known: KnownSide, slot: u32): u32 {
  let index: u32 = 0;
  while (known.slotAt(index) >= 0 && known.slotAt(index) != slot) index++;
  store<u8>(changetype<usize>(known) + index, slot + 1);
  return index;
}

/** The Pokémon on the field are known, and so is whoever shows marks of battle. */
export function learnOpening(): void {
  memory.fill(KNOWLEDGE, 0, 2 * SIDE_SIZE);
  for (let player = 0; player < 2; player++) {
    const side = sideOf(player);
    const known = knownSide(player);
    known.isTransformed = side.has(Volatile.Transformed);
    meet(known, (known.active = side.slot));
    for (let slot = 0; slot < PARTY_SIZE; slot++) {
      const member = side.member(slot);
      if (member.hp < member.maxHp || member.status) meet(known, slot);
    }
  }
}

/** Reads the events that were last traced. */
export function learn(): void {
  for (let index: u32 = 0; index < eventCount; index++) read(changetype<Event>(EVENTS + index * offsetof<Event>()));
}

export function playWatched(choice1: u32, choice2: u32): void {
  startTracingEvents();
  step(choice1, choice2);
  stopTracing();
  learn();
}

function noteMove(known: KnownSide, move: u32, uses: i32): void {
  const isOwn = !known.isTransformed && move != known.mimicked && move != Move.Struggle;
  if (isOwn) known.movesOf(known.active).note(move, uses);
}

function read(event: Event): void {
  const known = knownSide(event.player);
  switch (<EventKind>event.kind) {
    case EventKind.Switch:
      meet(known, (known.active = <u8>event.value));
      known.isTransformed = false;
      known.mimicked = 0;
      break;
    case EventKind.Move:
    case EventKind.Prepare:
      if (event.reason == Reason.None) noteMove(known, event.value, 1);
      break;
    case EventKind.Start:
      if (event.reason == Reason.Disable) noteMove(known, event.value, 0);
      if (event.reason == Reason.Mimic) known.mimicked = <u8>event.value;
      break;
    case EventKind.Transform:
      known.isTransformed = true;
  }
}

/** As `observe`, for one player. */
export function observeAs(player: u32): void {
  observe();
  seenBattle().lastDamage = UNKNOWN;
  for (let slot = 0; slot < PARTY_SIZE; slot++) hideSleep(seenMember(player, slot));
  observeFoe(seenSide(player ^ 1), sideOf(player ^ 1), knownSide(player ^ 1));
}

/** Nobody knows how long a Pokémon will sleep. */
@inline
function hideSleep(seen: SeenMember): void {
  if (seen.status & Status.Sleep) seen.status = 1;
}

/** Those that have been out come first. */
function observeFoe(seen: SeenSide, side: Side, known: KnownSide): void {
  seen.active = meet(known, side.slot) + 1;
  seen.atk = seen.def = seen.spe = seen.spc = UNKNOWN;
  seen.volatiles &= ~Volatile.Flinch;
  seen.substituteHp = side.has(Volatile.Substitute) ? UNKNOWN : 0;
  seen.disabledSlot = side.has(Volatile.Disable) ? known.movesOf(side.slot).indexOf(side.disabledMove) : 0;
  for (let index = 0; index < PARTY_SIZE && side.member(index).maxHp; index++) {
    const slot = known.slotAt(index);
    const to = seenMember(side.player, index);
    if (slot >= 0) show(to, slot == <i32>side.slot ? side : side.member(slot), known.movesOf(slot));
    else showUnseen(to);
    if (slot == <i32>side.slot && known.isTransformed) hideMoves(to);
  }
}

function show(seen: SeenMember, member: Pokemon, moves: SeenMoves): void {
  seen.species = member.species;
  seen.hp = barOf(member.hp, member.maxHp);
  seen.maxHp = FULL_BAR;
  seen.status = (<i32>member.status) & ~Status.Resting;
  hideSleep(seen);
  moves.show(changetype<usize>(seen) + offsetof<SeenMember>('move1'), (move) => moveData(move).pp);
}

function showUnseen(seen: SeenMember): void {
  seen.species = UNKNOWN;
  seen.hp = seen.maxHp = FULL_BAR;
  seen.status = 0;
  hideMoves(seen);
}

function hideMoves(seen: SeenMember): void {
  memory.fill(changetype<usize>(seen) + offsetof<SeenMember>('move1'), <u8>UNKNOWN, 32);
}
