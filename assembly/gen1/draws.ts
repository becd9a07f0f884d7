// Every random number that a battle draws, by what it decides. Each rejection loop is inside its draw.
import { LIST_LENGTH } from '../random/constants';
import { endsDamageRoll } from '../random/stream';
import { Purpose, RngModel } from './constants';
import { applyRoll } from './damage';
import { Move } from './data/ids.generated';
import { recordDraw, tracing } from './events';
import { battle } from './state';
import { addressOf, slideWindow } from './stream';

@inline
function nextByte(purpose: Purpose): u32 {
  const index = battle.draws;
  battle.draws = index + 1;
  const byte = <u32>load<u8>(addressOf(index));
  if (tracing) recordDraw(purpose, byte);
  return byte;
}

/** For a loop, which may run past the window. */
function nextByteOfMany(purpose: Purpose): u32 {
  slideWindow();
  return nextByte(purpose);
}

/** True `threshold` times in 256. */
@inline
export function chance(threshold: u32, purpose: Purpose): bool {
  return nextByte(purpose) < threshold;
}

/** The game rotates the byte left by three before it compares. */
@inline
export function criticalRoll(threshold: u32): bool {
  const byte = nextByte(Purpose.CriticalHit);
  return (((byte << 3) | (byte >> 5)) & 255) < threshold;
}

/** GLITCH: the highest threshold is 255, so even a sure move misses on a 255. */
@inline
export function accuracyRoll(threshold: u32): bool {
  if (nextByte(Purpose.Accuracy) < threshold) return true;
  return threshold == 255 && battle.model == RngModel.NoEarlyMiss && battle.draws <= <u32>LIST_LENGTH;
}

/** The low bits of one number: 0 to `mask`. */
export function lowBits(mask: u32, purpose: Purpose): u32 {
  return nextByte(purpose) & mask;
}

/** Scales damage by 217/255 to 255/255. The game rotates each byte right, and draws until it has 217 or more. */
@inline
export function damageRoll(damage: u32): u32 {
  const index = battle.draws;
  const at = addressOf(index);
  const near = i8x16.bitmask(endsDamageRoll(v128.load(at)));
  const kept = near | (i8x16.bitmask(endsDamageRoll(v128.load(at, 16))) << 16);
  if (tracing || !kept) return applyRoll(damage, damageRollByByte());
  const skipped = <u32>ctz(kept);
  battle.draws = index + skipped + 1;
  return applyRoll(damage, 128 | ((<u32>load<u8>(at + skipped)) >> 1));
}

function damageRollByByte(): u32 {
  let roll: u32;
  do {
    const byte = nextByteOfMany(Purpose.DamageRoll);
    roll = (byte >> 1) | ((byte & 1) << 7);
  } while (roll < 217);
  return roll;
}

/** 1 to 7. */
export function sleepTurns(): u32 {
  let turns: u32;
  do turns = nextByteOfMany(Purpose.SleepTurns) & 7;
  while (!turns);
  return turns;
}

/** 2 or 3 three times in eight each, and 4 or 5 once in eight each. */
export function twoToFive(purpose: Purpose): u32 {
  const first = lowBits(3, purpose);
  return 2 + (first < 2 ? first : lowBits(3, purpose));
}

/** Any move but Metronome and Struggle. */
export function metronomeMove(): u32 {
  let move: u32;
  do move = nextByteOfMany(Purpose.Metronome);
  while (!move || move >= <u32>Move.Struggle || move == Move.Metronome);
  return move;
}

/** From `lowest` to just below `bound`, which must be above it. */
export function psywaveRoll(lowest: u32, bound: u32): u32 {
  let damage: u32;
  do damage = nextByteOfMany(Purpose.Psywave);
  while (damage < lowest || damage >= bound);
  return damage;
}

/** One of the move slots in a mask that is not empty. */
export function moveSlot(slots: u32, purpose: Purpose): u32 {
  let slot: u32;
  do slot = nextByteOfMany(purpose) & 3;
  while (!((slots >> slot) & 1));
  return slot;
}

