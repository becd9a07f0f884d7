// The battle's coming random numbers, worked out ahead into a window, so that a draw is one load under every model.
// The window is a cache: the state holds only the key and the count of draws.
import { LIST_LENGTH } from '../random/constants';
import { GOLDEN_GAMMA, mix64 } from '../random/generator';
import { afterRounds, nextRound, roundsLater } from '../random/stream';
import { RngModel } from './constants';
import { battle, Randomness, STATE } from './state';

/** A step draws fewer numbers than this outside the loops that call `slideWindow` themselves. */
const RESERVE: u32 = 96;
/** A battle that has just come in may play only one step, so the window starts short and grows. */
const FIRST_SPAN: u32 = 24;
const LONG_SPAN: u32 = 416;
const WINDOW = memory.data(<i32>(LONG_SPAN + RESERVE + 32), 16);

/** What each count of rounds makes of 0. */
const ZERO_AFTER = memory.data(256);
for (let rounds: u32 = 1; rounds < 256; rounds++) {
  store<u8>(ZERO_AFTER + rounds, afterRounds(load<u8>(ZERO_AFTER + rounds - 1), 1));
}

let windowKey: u64 = 0;
let windowKind: u32 = u32.MAX_VALUE;
let windowStart: u32 = 0;
/** Where draw number 0 would be. */
let windowOrigin: usize = 0;
let windowSpan: u32 = 0;

/** The address of draw number `index`. */
@inline
export function addressOf(index: u32): usize {
  return windowOrigin + index;
}

/** Call before a step if the state may have been replaced since the last one. */
@inline
export function openWindow(): void {
  const kind = <u32>load<u16>(STATE, offsetof<Randomness>('ninth'));
  if (battle.key != windowKey || kind != windowKind) {
    windowKey = battle.key;
    windowKind = kind;
    fillWindow(FIRST_SPAN);
  }
}

@inline
export function slideWindow(): void {
  if (battle.draws - windowStart > windowSpan) fillWindow(min(LONG_SPAN, 4 * windowSpan + FIRST_SPAN));
}

function fillWindow(span: u32): void {
  windowSpan = span;
  const end = WINDOW + span + RESERVE;
  if (battle.model == RngModel.Cartridge) fillFromList(end);
  else fillFromGenerator(end);
  windowOrigin = WINDOW - windowStart;
}

function fillFromList(end: usize): void {
  const rounds = battle.draws / LIST_LENGTH;
  windowStart = rounds * LIST_LENGTH;
  let numbers = roundsLater(v128.load(STATE), load<u8>(ZERO_AFTER + (rounds & 255)));
  for (let at = WINDOW; at < end; at += LIST_LENGTH) {
    v128.store(at, numbers);
    numbers = nextRound(numbers);
  }
}

function fillFromGenerator(end: usize): void {
  windowStart = battle.draws & ~7;
  let state = battle.key + <u64>(windowStart >> 3) * GOLDEN_GAMMA;
  for (let at = WINDOW; at < end; at += 8) {
    state += GOLDEN_GAMMA;
    store<u64>(at, mix64(state));
  }
}
