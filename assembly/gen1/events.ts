// What happened in a step, as numbers. The wrapper makes the words.
import { EventKind, Purpose, Reason } from './constants';
import { Side } from './state';

@unmanaged
export class Event {
  kind: u8;
  player: u8;
  reason: u16;
  value: u16;
  /** Only for a draw: the number that the game made of the byte, what that had to be below, and what it decided. */
  read: u8;
  threshold: i16;
  outcome: i32;
}

/** More than three times the link stream's period, which bounds each rejection loop. */
const CAPACITY: u32 = 8192;
export const EVENTS: usize = memory.data(<i32>(CAPACITY * offsetof<Event>()), 4);

export let tracing: bool = false;
/** Exact odds are being worked out, and the tape answers each draw. */
export let branching: bool = false;
/** Exact odds are being worked out on lists, and each draw is noted in their tree. */
export let noting: bool = false;
/** Any of the three, so that a draw needs only one test. */
export let watched: bool = false;
export let eventCount: u32 = 0;

export function startTracing(): void {
  tracing = watched = true;
  eventCount = 0;
}

/** Without the draws, which then keep their fast path. */
export function startTracingEvents(): void {
  tracing = true;
  eventCount = 0;
}

@inline
export function stopTracing(): void {
  tracing = false;
  watched = branching || noting;
}

export function setNoting(isOn: bool): void {
  noting = watched = isOn;
}

export function setBranching(isOn: bool): void {
  branching = watched = isOn;
}

@inline
export function emit(kind: EventKind, side: Side, reason: Reason = Reason.None, value: u32 = 0): void {
  if (tracing) record(kind, side.player, reason, value);
}

/** `threshold` is -1 if the draw is not a yes or no, and `outcome` is -1 if the byte was thrown away. */
export function recordDraw(purpose: Purpose, byte: u32, read: u32, threshold: i32, outcome: i32): void {
  if (eventCount == CAPACITY) return;
  const event = changetype<Event>(EVENTS + eventCount * offsetof<Event>());
  record(EventKind.Draw, 0, purpose, byte);
  event.read = <u8>read;
  event.threshold = <i16>threshold;
  event.outcome = outcome;
}

function record(kind: EventKind, player: u32, reason: u32, value: u32): void {
  if (eventCount == CAPACITY) return;
  const event = changetype<Event>(EVENTS + eventCount++ * offsetof<Event>());
  event.kind = <u8>kind;
  event.player = <u8>player;
  event.reason = <u16>reason;
  event.value = <u16>value;
}
