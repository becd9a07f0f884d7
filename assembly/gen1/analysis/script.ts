// The choices of some turns, and the state that they are played from.
import { Cause } from '../constants';
import { copy64, step } from '../link';
import { sendList } from '../setup';
import { battle, P1, P2, STATE, STATE_SIZE } from '../state';
import { WeightedList } from '../../random/lists';
import { MOST_SCRIPT_TURNS } from './constants';

/** Each side has up to four choices, one in each byte and counting from 1. It plays the first that is legal. */
@unmanaged
export class ScriptTurn {
  p1: u32;
  p2: u32;
}

export const SCRIPT = memory.data(<i32>(MOST_SCRIPT_TURNS * offsetof<ScriptTurn>()), 4);
export const ORIGIN = memory.data(<i32>STATE_SIZE, 16);

const NO_CHOICE: u32 = u32.MAX_VALUE;

@inline
export function scriptTurn(index: u32): ScriptTurn {
  return changetype<ScriptTurn>(SCRIPT + index * offsetof<ScriptTurn>());
}

@inline
export function firstLegal(alternatives: u32, legal: u32): u32 {
  let rest = alternatives;
  while (rest && !(((legal << 1) >> (rest & 255)) & 1)) rest >>= 8;
  return (rest & 255) - 1;
}

/** A bit for each player for whom `firstLegal` found nothing. */
@inline
export function stuckPlayers(choice1: u32, choice2: u32): u32 {
  return u32(choice1 == NO_CHOICE) | (u32(choice2 == NO_CHOICE) << 1);
}

/** Plays a turn of the script, or returns the players that are stuck. */
@inline
export function playScriptTurn(index: u32): u32 {
  const choice1 = firstLegal(scriptTurn(index).p1, P1.choices);
  const choice2 = firstLegal(scriptTurn(index).p2, P2.choices);
  const stuck = stuckPlayers(choice1, choice2);
  if (!stuck) step(choice1, choice2);
  return stuck;
}

/** A loop, because `memory.copy` is a call out of WASM. */
@inline
export function copyState(to: usize, from: usize): void {
  for (let offset: usize = 0; offset < STATE_SIZE - 64; offset += 64) copy64(to + offset, from + offset);
  copy64(to + STATE_SIZE - 64, from + STATE_SIZE - 64);
}

/** Puts the state on a list, at its present count of draws. */
@inline
export function useList(list: WeightedList): void {
  battle.key = list.firstEight;
  battle.ninth = list.ninth;
}

/** Makes the state the origin on a list. Returns false if a battle on that list would never have got there. */
@inline
export function startOnList(list: WeightedList): bool {
  copyState(STATE, ORIGIN);
  useList(list);
  if (<u8>list.firstEight) return true;
  if (battle.turn | battle.draws) return false;
  sendList();
  return true;
}

/** Takes the state's own random numbers away, and with them a desync before the first turn. */
export function forgetNumbers(): void {
  battle.key = 1;
  battle.ninth = 0;
  battle.policy = 0;
  if (battle.cause == Cause.ListStartsWithZero && !battle.turn) sendList();
}
