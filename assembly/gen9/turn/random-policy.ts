import { GOLDEN_GAMMA, below, mix64 } from '../../random/generator';
import { bound } from '../bounds';
import { GIMMICK_OPTIONS, MOVE_OPTIONS, SWITCH } from '../choice-codes';
import { nthBit } from '../draw';
import { Side, battle, sideAt } from '../state/battle';
import { sideChoice } from '../story/options';
import { Request } from '../terms';
import { listSlotOptions, slotOptionsAddress } from './listing';
import { areCompatible, gimmickMoves, gimmickOf, pickCount } from './options';

/** For each byte, the places of its set bits. A loop of random length would be a branch that no processor can predict. */
@lazy const SET_BITS = memory.data(256 * 8, 64);
for (let byte = 0; byte < 256; byte++) {
  for (let n = 0; n < popcnt(byte); n++) store<u8>(SET_BITS + byte * 8 + n, nthBit(byte, n));
}

/** Any `n` is safe, so that the result can be worked out before it is known to be wanted. */
@inline function nthOfByte(byte: i32, n: i32): i32 {
  return load<u8>(SET_BITS + byte * 8 + (n & 7));
}

/** Moves that take a target lie beyond the first byte. */
@inline function nthMove(moves: i32, n: i32): i32 {
  if (!battle.doubles) return nthOfByte(moves, n);
  const start = 8 * (<i32>(popcnt(moves & 0xff) <= n) + <i32>(popcnt(moves & 0xffff) <= n));
  return start + nthOfByte((moves >> start) & 255, n - popcnt(moves & ((1 << start) - 1)));
}

/** Counts the moves, and then the switches and the pass. */
@inline function nthOption(options: i32, n: i32): i32 {
  const moves = options & MOVE_OPTIONS;
  return select(nthMove(moves, n), SWITCH + nthOfByte(options >> SWITCH, n - popcnt(moves)), n < popcnt(moves));
}

/** The moves that can carry the slot's gimmick count again, after all else. */
function randomWithGimmick(slot: i32, bits: u32): i32 {
  const offered = battle.options(slot),
    plain = offered & ~GIMMICK_OPTIONS,
    special = gimmickMoves(slot),
    n = <i32>below(bits, popcnt(plain) + popcnt(special));
  return n < popcnt(plain) ? nthOption(plain, n) : nthMove(special, n - popcnt(plain)) | gimmickOf(offered);
}

@hot function randomOption(slot: i32, bits: u32): i32 {
  const options = battle.options(slot);
  return options & GIMMICK_OPTIONS ? randomWithGimmick(slot, bits) : nthOption(options, below(bits, popcnt(options)));
}

function randomTeam(side: Side, bits: u64): i32 {
  let left = (1 << (<i32>side.registered)) - 1,
    choice = 0;
  for (let i = 0; i < pickCount(side); i++) {
    const position = nthBit(left, below(<u32>mix64((bits += GOLDEN_GAMMA)), popcnt(left)));
    left &= ~(1 << position);
    choice |= (position + 1) << (4 * i);
  }
  return choice;
}

/** Far more than it takes, since most pairs go together. */
const MOST_TRIES = 256;

@hot function randomPair(side: i32, bits: u64): i32 {
  let tries = 0;
  while (true) {
    bound(tries++ < MOST_TRIES);
    const first = randomOption(side * 2, <u32>bits),
      second = randomOption(side * 2 + 1, <u32>(bits >> 32));
    if (areCompatible(side, first, second)) return first | (second << 8);
    bits = mix64(bits + GOLDEN_GAMMA);
  }
}

function randomStoryOption(slot: i32, bits: u32): i32 {
  return load<u16>(slotOptionsAddress() + 2 * below(bits, listSlotOptions(slot)));
}

function randomStoryChoice(side: i32, bits: u64): i32 {
  let tries = 0;
  while (true) {
    bound(tries++ < MOST_TRIES);
    const first = randomStoryOption(side * 2, <u32>bits),
      second = battle.doubles ? randomStoryOption(side * 2 + 1, <u32>(bits >> 32)) : 0;
    if (!battle.doubles || areCompatible(side, first, second)) return sideChoice(first, second);
    bits = mix64(bits + GOLDEN_GAMMA);
  }
}

/** One of a side's legal choices, each as likely, decided by 64 random bits. It changes nothing. */
@inline export function randomChoice(side: i32, bits: u64): i32 {
  const options = battle.options(side * 2);
  if (!options) return battle.request == Request.TeamPreview ? randomTeam(sideAt(side), bits) : 0;
  if (battle.story) return randomStoryChoice(side, bits);
  return battle.doubles ? randomPair(side, bits) : randomOption(side * 2, <u32>bits);
}
