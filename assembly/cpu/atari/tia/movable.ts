// Players, missiles and the ball. Each has a counter that goes round in 160 ticks and starts a copy of the object at
// fixed counts. Nothing is ticked: an object is moved on in one jump, when its pixels or its place are wanted.
import { isInBlank, Layer, lowBits, OBJECTS, video, WIDTH } from './video';

/** Ticks from the start of a copy to its first pixel. A player takes one more. */
export const LAG: u32 = 4;
/** No copy is still being drawn at this age. */
const FINISHED: u32 = 48;
/** A reset takes this long, and the end of a blank hides some of it. */
const LATE_BLANK: u32 = 73;

@unmanaged
export class Movable {
  /** The cells in which it may be lit, whatever its graphics. */
  footprint: u64;
  /**
   * The latest copy, with a bit for each age. For a player, these are the ticks on which it moves to its next bit of
   * graphics; for the others, the lit ticks.
   */
  copy: u64;
  /** The value of `video.ticks` for which `counter` and `age` are right. */
  syncedAt: i32;
  counter: u32;
  /** Ticks since the latest copy started. */
  age: u32;
  /** The leftmost pixel is bit 0. For a missile or the ball, any bit enables it. */
  graphics: u8;
  /** A bit for each of the close, medium and far copies. */
  copies: u8;
  /** A player's pixels, or a missile or ball, are 2 to this power wide. */
  size: u8;
  isPlayer: bool;
}

@inline
export function movable(layer: Layer): Movable {
  return changetype<Movable>(OBJECTS + layer * offsetof<Movable>());
}

/** A stretched player's scan takes only every second or fourth tick, and so begins one tick later. */
@inline
function scanTicks(size: u32): u64 {
  return (size == 0 ? <u64>-1 : size == 1 ? 0xaaaaaaaaaaaaaaaa : 0x2222222222222222) << (LAG + 1);
}

@inline
function startCopy(object: Movable): void {
  object.age = 0;
  object.copy = object.isPlayer ? scanTicks(object.size) : lowBits(1 << object.size) << LAG;
}

/** The ages at which the latest copy is lit with these graphics. */
@inline
export function shapeOf(object: Movable, graphics: u32): u64 {
  if (!object.isPlayer) return graphics ? object.copy : 0;
  if (object.copy == scanTicks(0)) return (<u64>graphics) << (LAG + 1);
  let shape: u64 = 0;
  for (let steps = object.copy; graphics; graphics >>= 1) {
    const later = steps & (steps - 1);
    shape |= ((later & -later) - (steps & -steps)) & -(<u64>(graphics & 1));
    steps = later;
  }
  return shape;
}

/** The close, medium and far copies start at 16, 32 and 64. */
@inline
function copiesStartedBy(counter: u32): u32 {
  return (u32(1) << (32 - clz(counter >> 4))) - 1;
}

@inline
function nextStart(counter: u32, copies: u32): u32 {
  const ahead = copies & ~copiesStartedBy(counter);
  return ahead ? (ahead & -ahead) << 4 : WIDTH;
}

/** Moves it on by up to 64 ticks, and returns a bit for each on which it is lit. */
export function emit(object: Movable, ticks: u32): u64 {
  let lit: u64 = 0;
  object.syncedAt += ticks;
  for (let done: u32 = 0; done < ticks;) {
    const wait = nextStart(object.counter, object.copies) - object.counter;
    const stretch = min(wait, ticks - done);
    if (object.age < FINISHED) {
      lit |= ((shapeOf(object, object.graphics) >> object.age) & lowBits(min(stretch, FINISHED))) << done;
    }
    done += stretch;
    object.counter = object.counter + stretch == WIDTH ? 0 : object.counter + stretch;
    if (stretch == wait) startCopy(object);
    else object.age = min(object.age + stretch, FINISHED);
  }
  return lit;
}

/** Brings it up to a value of `video.ticks`. */
export function syncTo(object: Movable, ticks: i32): void {
  const behind = <u32>(ticks - object.syncedAt);
  const counter = (object.counter + behind) % WIDTH;
  const passed = (<u32>object.copies) & copiesStartedBy(counter);
  const age = counter - (passed ? 0x10 << (31 - clz(passed)) : 0);
  if (age < behind) startCopy(object);
  object.age = min(age < behind ? age : object.age + behind, FINISHED);
  object.counter = counter;
  object.syncedAt = ticks;
}

@inline
export function sync(object: Movable): void {
  syncTo(object, video.ticks);
}

/** Its output stays as it is until the next tick. */
export function wasLit(object: Movable): bool {
  sync(object);
  return object.age != 0 && ((shapeOf(object, object.graphics) >> (object.age - 1)) & 1) != 0;
}

/** A missile or ball that is being drawn ends when it reaches its new width; the ball, not before its next pixel. */
@inline
function resizeCopy(object: Movable): void {
  if (!(object.copy >> object.age)) return;
  const soonest = object == movable(Layer.Ball) ? object.age + 1 : 0;
  object.copy = lowBits(max(LAG + (1 << object.size), soonest)) & ~lowBits(LAG);
}

/** A player's scan changes its pace a little after the write. */
@inline
function repaceCopy(object: Movable): void {
  const settled = lowBits(object.age + (isInBlank() ? 2 : 3));
  object.copy = (object.copy & settled) | (scanTicks(object.size) & ~settled);
}

export function reshape(object: Movable, copies: u32, size: u32): void {
  sync(object);
  // A player's start is held back for two ticks, and is lost if its copy is no longer wanted.
  const start = object.counter - object.age;
  if (object.isPlayer && object.age < 2 && start - 1 < 64 && !(copies & (start >> 4))) object.age = FINISHED;
  object.copies = <u8>copies;
  if (size == object.size) return;
  object.size = <u8>size;
  if (object.isPlayer) repaceCopy(object);
  else resizeCopy(object);
}

/** A reset also restarts the four-tick phase in which a copy's start, or a missile's width, is being counted. */
export function reset(layer: Layer): void {
  const object = movable(layer);
  sync(object);
  const lead: u32 = !isInBlank() ? 0 : video.beam < LATE_BLANK ? 2 : 1;
  object.counter = lead;
  if (layer == Layer.Ball) startCopy(object);
  if (object.age < LAG) object.age = lead;
  else if (object.isPlayer || !(object.copy >> object.age)) return;
  else if (object.size >= 2) object.age = (object.age & ~3) + lead;
  else if (lead && object.age < LAG + (1 << object.size)) object.age = FINISHED;
  else if (object.size == 1 && object.age == LAG) object.age++;
}

/** RESMP leaves a missile at the middle of its player. No copy has started in the ticks for which it was locked. */
export function centre(missile: Movable, player: Movable, lockedTicks: u32): void {
  sync(missile);
  sync(player);
  const distance: u32 = player.size == 0 ? 5 : player.size == 1 ? 9 : 12;
  missile.counter = (player.counter + WIDTH - distance) % WIDTH;
  if (missile.age < lockedTicks) missile.age = FINISHED;
}

export function powerOnMovable(layer: Layer): void {
  const object = movable(layer);
  object.isPlayer = layer <= Layer.Player1;
  object.counter = 3;
  object.age = FINISHED;
}
