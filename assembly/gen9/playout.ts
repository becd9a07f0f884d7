// Seeds a battle, and plays it by the built-in policies.

import { BuiltInPolicy, Result } from '../battle/results';
import { GOLDEN_GAMMA, mix64, streamOf } from '../random/generator';
import { drawGenders } from './mechanics/gender';
import { greedyChoice } from './policy/greedy';
import { battle } from './state/battle';
import { Request } from './terms';
import { randomChoice } from './turn/random-policy';
import { begin } from './turn/setup';
import { step } from './turn/turn';

export function seedBattle(seed: f64, stream: f64): void {
  battle.seed = streamOf(<u64>seed, <u64>stream * 2);
  battle.policySeed = streamOf(<u64>seed, <u64>stream * 2 + 1);
}

/** Takes a prepared battle to its first request. */
export function open(): void {
  const seed = battle.seed;
  begin();
  battle.openingSeed = battle.seed == seed ? 0 : seed;
}

/** Whether no step has been played, and the leads' entry took a draw. */
export function openingWasLucky(): bool {
  return !battle.underWay && battle.openingSeed != 0;
}

/** A battle that is only prepared opens as well, on its new numbers. */
export function redraw(seed: f64, stream: f64): void {
  seedBattle(seed, stream);
  if (battle.request != Request.TeamPreview) return;
  drawGenders();
  open();
}

@inline export function play(p1: i32, p2: i32): Result {
  battle.underWay = true;
  battle.policySeed += 2 * GOLDEN_GAMMA;
  return step(p1, p2);
}

@inline function choiceOf(side: i32, policy: BuiltInPolicy): i32 {
  const bits = mix64(battle.policySeed + <u64>side * GOLDEN_GAMMA);
  return policy == BuiltInPolicy.Random ? randomChoice(side, bits) : greedyChoice(side, bits);
}

export function suggest(side: i32, policy: BuiltInPolicy): i32 {
  return choiceOf(side, policy);
}

@inline export function goesOn(lastTurn: i32): bool {
  return !battle.result && <i32>battle.turn - <i32>(battle.request == Request.Move) < lastTurn;
}

@specialised export function playOut(p1Policy: BuiltInPolicy, p2Policy: BuiltInPolicy, lastTurn: i32): void {
  while (goesOn(lastTurn)) {
    play(choiceOf(0, p1Policy), choiceOf(1, p2Policy));
  }
}
