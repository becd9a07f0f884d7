import { BuiltInPolicy } from '../battle/results';
import { advance } from './link';
import { greedyChoice } from './policies/greedy';
import { randomChoice } from './policies/random';
import { battle, P1, P2, Side, sideOf } from './state';
import { openWindow } from './stream';

/** Each side gets half of the 64 bits that the policies have for this step. */
@inline
function choiceOf(side: Side, policy: BuiltInPolicy, bits: u32): u32 {
  return policy == BuiltInPolicy.Random ? randomChoice(side.choices, bits) : greedyChoice(side, bits);
}

export function suggest(player: u32, policy: BuiltInPolicy): u32 {
  return choiceOf(sideOf(player), policy, <u32>(battle.policy >> (32 * player)));
}

/** Plays until the battle ends or `lastTurn` turns have been played. */
export function playOut(policy1: BuiltInPolicy, policy2: BuiltInPolicy, lastTurn: u32): void {
  openWindow();
  while (battle.turn < lastTurn) {
    if (battle.result) return;
    const bits = battle.policy;
    advance(choiceOf(P1, policy1, <u32>bits), choiceOf(P2, policy2, <u32>(bits >> 32)));
  }
}
