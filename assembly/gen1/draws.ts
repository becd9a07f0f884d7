// Every random number that a battle draws, by what it decides. Each rejection loop is inside its draw.
import { LIST_LENGTH } from '../random/constants';
import { endsDamageRoll } from '../random/stream';
import { branchOnDraw, branchOnEarly } from './analysis/branching';
import { noteByte } from './analysis/decisions';
import { Purpose, RngModel } from './constants';
import { applyRoll } from './damage';
import { Move } from './data/ids.generated';
import { branching, noting, recordDraw, tracing, watched } from './events';
import { battle } from './state';
import { addressOf, slideWindow } from './stream';

/** The ways in which the game reads a random byte. */
export enum Reading {
  Below,
  RotatedBelow,
  LowBits,
  DamageRoll,
  SleepTurns,
  Metronome,
  Psywave,
  MoveSlot,
}

/** The game throws the byte away and draws again. */
export const REROLL: u32 = u32.MAX_VALUE;

/** The game rotates the byte before it compares it, for a critical hit and for a damage roll. */
@inline
function rotated(reading: Reading, byte: u32): u32 {
  if (reading == Reading.RotatedBelow) return ((byte << 3) | (byte >> 5)) & 255;
  return reading == Reading.DamageRoll ? (byte >> 1) | ((byte & 1) << 7) : byte;
}

/** What a byte decides. Exact odds come from asking this of all 256. */
@inline
export function read(reading: Reading, given: u32, byte: u32): u32 {
  if (reading == Reading.Below) return u32(byte < given);
  if (reading == Reading.RotatedBelow) return u32(rotated(reading, byte) < given);
  if (reading == Reading.LowBits) return byte & given;
  if (reading == Reading.DamageRoll) {
    const roll = rotated(reading, byte);
    return roll >= 217 ? applyRoll(given, roll) : REROLL;
  }
  if (reading == Reading.SleepTurns) return byte & 7 ? byte & 7 : REROLL;
  if (reading == Reading.Metronome) return byte && byte < <u32>Move.Struggle && byte != Move.Metronome ? byte : REROLL;
  if (reading == Reading.Psywave) return byte >= given >> 8 && byte < (given & 255) ? byte : REROLL;
  return (given >> (byte & 3)) & 1 ? byte & 3 : REROLL;
}

@inline
function nextByte(): u32 {
  return load<u8>(addressOf(battle.draws++));
}

/** The short way, for a reading that never rerolls. */
@inline
function drawOnce(reading: Reading, given: u32, purpose: Purpose): u32 {
  return watched ? draw(reading, given, purpose) : read(reading, given, nextByte());
}

function draw(reading: Reading, given: u32, purpose: Purpose): u32 {
  if (branching) return branchOnDraw(reading, given);
  let value: u32;
  do {
    slideWindow();
    const byte = nextByte();
    if (noting) noteByte(reading, given, byte);
    value = read(reading, given, byte);
    const threshold = reading <= Reading.RotatedBelow ? <i32>given : -1;
    if (tracing) recordDraw(purpose, byte, rotated(reading, byte), threshold, <i32>value);
  } while (value == REROLL);
  return value;
}

/** True `threshold` times in 256. */
@inline
export function chance(threshold: u32, purpose: Purpose): bool {
  return drawOnce(Reading.Below, threshold, purpose) != 0;
}

/** `chance` if `applies`, and otherwise false with nothing drawn. It does not branch on `applies`. */
@inline
export function chanceIf(applies: bool, threshold: u32, purpose: Purpose): bool {
  if (watched) return applies && draw(Reading.Below, threshold, purpose) != 0;
  const index = battle.draws;
  battle.draws = index + u32(applies);
  return <u32>load<u8>(addressOf(index)) < select<u32>(threshold, 0, applies);
}

/** The game rotates the byte left by three before it compares. */
@inline
export function criticalRoll(threshold: u32): bool {
  return drawOnce(Reading.RotatedBelow, threshold, Purpose.CriticalHit) != 0;
}

/** GLITCH: the highest threshold is 255, so even a sure move misses on a 255. */
@inline
export function accuracyRoll(threshold: u32): bool {
  if (chance(threshold, Purpose.Accuracy)) return true;
  if (threshold != 255 || battle.model != RngModel.NoEarlyMiss) return false;
  return branching ? branchOnEarly() : battle.draws <= <u32>LIST_LENGTH;
}

/** The low bits of one number: 0 to `mask`. */
export function lowBits(mask: u32, purpose: Purpose): u32 {
  return drawOnce(Reading.LowBits, mask, purpose);
}

/** Scales damage by 217/255 to 255/255. The game rotates each byte right, and draws until it has 217 or more. */
@inline
export function damageRoll(damage: u32): u32 {
  const index = battle.draws;
  const at = addressOf(index);
  const near = i8x16.bitmask(endsDamageRoll(v128.load(at)));
  const kept = near | (i8x16.bitmask(endsDamageRoll(v128.load(at, 16))) << 16);
  if (watched || !kept) return draw(Reading.DamageRoll, damage, Purpose.DamageRoll);
  const skipped = <u32>ctz(kept);
  battle.draws = index + skipped + 1;
  return applyRoll(damage, 128 | ((<u32>load<u8>(at + skipped)) >> 1));
}

/** 1 to 7. */
export function sleepTurns(): u32 {
  return draw(Reading.SleepTurns, 0, Purpose.SleepTurns);
}

/** 2 or 3 three times in eight each, and 4 or 5 once in eight each. */
export function twoToFive(purpose: Purpose): u32 {
  const first = lowBits(3, purpose);
  return 2 + (first < 2 ? first : lowBits(3, purpose));
}

/** Any move but Metronome and Struggle. */
export function metronomeMove(): u32 {
  return draw(Reading.Metronome, 0, Purpose.Metronome);
}

/** From `lowest` to just below `bound`, which must be above it. */
export function psywaveRoll(lowest: u32, bound: u32): u32 {
  return draw(Reading.Psywave, (lowest << 8) | bound, Purpose.Psywave);
}

/** One of the move slots in a mask that is not empty. */
export function moveSlot(slots: u32, purpose: Purpose): u32 {
  return draw(Reading.MoveSlot, slots, purpose);
}
