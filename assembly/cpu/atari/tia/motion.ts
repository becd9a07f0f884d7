// HMOVE. Every fourth clock it sends each object a pulse, until its count meets the object's HM register. In the blank a
// pulse is an extra tick, which moves the object left; a longer blank then moves everything 8 pixels right.
import { loosen, widen } from './footprints';
import { LAG, movable, sync, wasLit } from './movable';
import { latchCollisions, setLit } from './pixels';
import { Register } from './registers';
import { ALL_MOVABLES, BLANK, Layer, lowBits, MOVABLES, video, written, writtenFrom } from './video';

const PULSE: u32 = 4;
const EXTRA_BLANK: u32 = 8;
/** The count then rests at 0, so an object that it has passed by can go on moving for ever. */
const LAST_COUNT: u32 = 16;

@inline
function pulsesWantedBy(layer: Layer): u32 {
  return (written(Register.Hmp0 + layer) >> 4) ^ EXTRA_BLANK;
}

/** A bit for each object whose HM register is not 0. */
@inline
export function movers(): u32 {
  return i8x16.bitmask(i8x16.gt_u(writtenFrom(Register.Hmp0), i8x16.splat(0x0f))) & ALL_MOVABLES;
}

export function beginMotion(): void {
  const lengthensBlank = video.beam != 0 && video.beam < BLANK && video.blankEnd == BLANK;
  if (lengthensBlank && !video.moving && video.beam <= BLANK + EXTRA_BLANK - (LAST_COUNT - 1) * PULSE) {
    widen(movers());
  } else {
    loosen(ALL_MOVABLES);
  }
  if (lengthensBlank) video.blankEnd = BLANK + EXTRA_BLANK;
  video.pulses = 0;
  video.moving = ALL_MOVABLES;
}

/** Sends up to 19 pulses. */
function sendPulses(count: u32, areTicks: bool): void {
  const sent = video.pulses;
  for (let layers = video.moving; layers; layers &= layers - 1) {
    const layer = ctz(layers);
    const wanted = pulsesWantedBy(layer);
    const left = wanted >= sent ? wanted - sent : wanted ? count : LAST_COUNT - sent;
    if (areTicks) movable(layer).syncedAt -= min(left, count);
    if (left < count) video.moving &= ~(1 << layer);
  }
  video.pulses = min(sent + count, LAST_COUNT);
}

@inline
function pulsesBetween(from: u32, to: u32): u32 {
  return (to + PULSE - 1) / PULSE - (from + PULSE - 1) / PULSE;
}

/**
 * The objects that the pulses draw through the blank can collide there, with what the others hold. The playfield
 * sets off at its usual time, even where the blank is longer.
 */
export function moveInBlank(from: u32, to: u32, mayCollide: bool): void {
  if (!mayCollide) return sendPulses(pulsesBetween(from, to), true);
  for (let beam = (from + PULSE - 1) & -PULSE; beam < to; beam += PULSE) {
    sendPulses(1, true);
    if (!video.moving) return;
    for (let layer: u32 = 0; layer < MOVABLES; layer++) {
      setLit(layer, u64(movable(layer).graphics != 0 && wasLit(movable(layer))));
    }
    setLit(Layer.Playfield, beam < BLANK ? u64(video.isPlayfieldHeld) : (video.playfield >> ((beam - BLANK) >> 2)) & 1);
    latchCollisions();
  }
}

/**
 * GLITCH: among the pixels a pulse moves nothing, but deforms a missile or ball that is just starting, as in Cosmic Ark's
 * stars. One that starts on the tick before a pulse comes a pixel early, and one a tick older is lost.
 */
function deformCopies(wereMoving: u32): void {
  for (let layers = wereMoving >> Layer.Missile0; layers; layers &= layers - 1) {
    const layer = Layer.Missile0 + ctz(layers);
    const object = movable(layer);
    const isPulsed = (video.moving >> layer) & 1;
    sync(object);
    if (object.age == 1 && isPulsed) object.copy = 0;
    if (object.age == 0 && object.size < 2) object.copy = lowBits(isPulsed || object.size ? 2 : 1) << (LAG - 1);
  }
}

/** Returns where the next pulse comes. */
export function moveAmongPixels(from: u32): u32 {
  if (from % PULSE == 0) {
    const wereMoving = video.moving;
    sendPulses(1, false);
    if (from != video.blankEnd) deformCopies(wereMoving);
  }
  return (from | (PULSE - 1)) + 1;
}
