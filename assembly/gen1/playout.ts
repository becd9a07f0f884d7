import { BuiltInPolicy } from '../battle/results';
import { advance, step } from './link';
import { greedyChoice } from './policies/greedy';
import { randomChoice } from './policies/random';
import { battle, P1, P2, sideOf } from './state';
import { openWindow, slideWindow } from './stream';

/** Each side gets half of the 64 bits that the policies have for this step. */
@inline
function bitsOf(player: u32): u32 {
  return <u32>(battle.policy >> (32 * player));
}

export function suggest(player: u32, policy: BuiltInPolicy): u32 {
  const side = sideOf(player);
  return policy == BuiltInPolicy.Random
    ? randomChoice(side.choices, bitsOf(player))
    : greedyChoice(side, bitsOf(player));
}

/** Plays until the battle ends or `lastTurn` turns have been played. */
export function playOut(policy1: BuiltInPolicy, policy2: BuiltInPolicy, lastTurn: u32): void {
  if (policy1 == BuiltInPolicy.Random && policy2 == BuiltInPolicy.Random) return playOutRandomly(lastTurn);
  while (battle.turn < lastTurn && !battle.result) step(suggest(0, policy1), suggest(1, policy2));
}

function playOutRandomly(lastTurn: u32): void {
  openWindow();
  while (battle.turn < lastTurn && !battle.result) {
    slideWindow();
    advance(randomChoice(P1.choices, bitsOf(0)), randomChoice(P2.choices, bitsOf(1)));
  }
}
