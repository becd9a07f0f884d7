import { Cause, kindOf } from './causes';
import { EventKind, EventPhase } from './event-kinds';
import { Mon, NOBODY } from './state/mon';
import { CauseKind } from './terms';

/** One thing that happened; `EventKind` says what the fields mean. It notes how its Pokémon stood at that moment. */
@unmanaged
export class BattleEvent {
  value: i32;
  subject: Cause;
  from: Cause;
  hp: u16;
  maxHp: u16;
  kind: u8;
  status: u8;
  /** An `EventPhase`. */
  phase: u8;
  /** The games and the protocol do not announce it. */
  silent: bool;
  /** Only the protocol has it, to keep its clients' books. */
  aside: bool;
  /** For each Pokémon: its id (0 for none), the id of the one whose looks it wears, and its slot or `OFF_FIELD`. */
  mon: u8;
  monShown: u8;
  monSlot: u8;
  other: u8;
  otherShown: u8;
  otherSlot: u8;
}

const OFF_FIELD = 4;
const EVENT_CAPACITY = 4096;
@lazy export const EVENTS = memory.data(EVENT_CAPACITY * offsetof<BattleEvent>(), 4);

@lazy export let recording = false;
@lazy let count = 0;

/** Has the wrapper copy the full buffer out. */
@external('host', 'takeEvents')
declare function takeEvents(): void;

@lazy export let eventPhase = EventPhase.Between;

@inline export function enterPhase(phase: EventPhase): void {
  if (recording) eventPhase = phase;
}

/** Switching events on empties the buffer. */
export function recordEvents(on: bool): void {
  recording = on;
  enterPhase(EventPhase.Between);
  if (on) count = 0;
}

export function eventCount(): i32 {
  return count;
}

@inline export function emit(
  kind: EventKind,
  mon: Mon = NOBODY,
  subject: Cause = 0,
  value: i32 = 0,
  from: Cause = 0,
  other: Mon = NOBODY,
): void {
  if (recording) record(kind, mon, subject, value, from, other);
}

/** For a change of which the games say nothing, so that the events still account for the whole state. */
@inline export function emitSilent(
  kind: EventKind,
  mon: Mon,
  subject: Cause = 0,
  value: i32 = 0,
  from: Cause = 0,
): void {
  if (recording) record(kind, mon, subject, value, from, NOBODY).silent = true;
}

@inline export function emitAside(
  kind: EventKind,
  mon: Mon,
  subject: Cause,
  value: i32 = 0,
  from: Cause = 0,
  other: Mon = NOBODY,
): void {
  if (recording) record(kind, mon, subject, value, from, other).aside = true;
}

function slotShown(mon: Mon): u8 {
  return mon.active ? mon.slot : <u8>OFF_FIELD;
}

function record(kind: EventKind, mon: Mon, subject: Cause, value: i32, from: Cause, other: Mon): BattleEvent {
  if (count == EVENT_CAPACITY) {
    takeEvents();
    count = 0;
  }
  // A field is nobody's, whoever it acts for.
  if (kindOf(from) == CauseKind.FieldEffect && kind != EventKind.Message) other = NOBODY;
  const event = changetype<BattleEvent>(EVENTS + count++ * offsetof<BattleEvent>());
  event.kind = <u8>kind;
  event.subject = subject;
  event.value = value;
  event.from = from;
  event.hp = <u16>mon.hp;
  event.maxHp = <u16>mon.maxHp;
  event.status = mon.status;
  event.mon = mon.id;
  event.monShown = mon.illusion ? mon.illusion : mon.id;
  event.monSlot = slotShown(mon);
  event.other = other.id;
  event.otherShown = other.illusion ? other.illusion : other.id;
  event.otherSlot = slotShown(other);
  event.phase = <u8>eventPhase;
  event.silent = event.aside = false;
  return event;
}
