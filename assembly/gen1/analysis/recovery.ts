// Which lists fit a battle that somebody watched: each is played until the state contradicts what was seen.
import { listInBlock } from '../../random/lists';
import { battle, STATE } from '../state';
import { MOST_CHECKS, MOST_SCRIPT_TURNS } from './constants';
import { copyState, ORIGIN, playScriptTurn, startOnList } from './script';

/** After `turn`, the 16 bits at `offset` in the state, masked, lie from `least` to `least + spread`. */
@unmanaged
export class Check {
  turn: u16;
  offset: u16;
  mask: u16;
  least: u16;
  spread: u16;
}

/** In order of turn, and ended by one for a turn that never comes. */
export const CHECKS = heap.alloc((MOST_CHECKS + 1) * offsetof<Check>());
/** A u32 for each turn: how many lists it has ruled out. */
export const RULED_OUT = memory.data(4 * MOST_SCRIPT_TURNS, 4);

/** The opening turns that draw no number are the same on every list, so they are played once, into the origin. */
let firstTurn: u32 = 0;
let firstCheck: usize = 0;
let nextCheck: usize = 0;

export function startRecovery(turns: u32): void {
  memory.fill(RULED_OUT, 0, 4 * turns);
  copyState(STATE, ORIGIN);
  const draws = battle.draws;
  firstCheck = nextCheck = CHECKS;
  for (firstTurn = 0; firstTurn < turns && fits(firstTurn) && battle.draws == draws; firstTurn++) {
    copyState(ORIGIN, STATE);
    firstCheck = nextCheck;
  }
}

/** Moves the lists of the block that fit to its front, and returns how many they are. */
export function siftLists(count: u32, turns: u32): u32 {
  let kept: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const list = listInBlock(index);
    let turn: u32 = 0;
    if (startOnList(list)) {
      nextCheck = firstCheck;
      for (turn = firstTurn; turn < turns && fits(turn);) turn++;
    }
    if (turn == turns) v128.store(changetype<usize>(listInBlock(kept++)), v128.load(changetype<usize>(list)));
    else store<u32>(RULED_OUT + 4 * turn, load<u32>(RULED_OUT + 4 * turn) + 1);
  }
  return kept;
}

@inline
function fits(turn: u32): bool {
  let misfits = playScriptTurn(turn);
  let check = changetype<Check>(nextCheck);
  for (; <u32>check.turn == turn && !misfits; check = changetype<Check>(changetype<usize>(check) + offsetof<Check>())) {
    const value = <u32>(load<u16>(STATE + check.offset) & check.mask);
    misfits = u32(value - check.least > <u32>check.spread);
  }
  nextCheck = changetype<usize>(check);
  return !misfits;
}
