// What each pair of choices at the root has come to.

import { stir } from './cache';
import { Entry, addEntry, linkTo } from './tree';

@unmanaged
class Payoff extends Entry {
  tries: f32;
  /** Each side's mean reward. */
  p1: f32;
  p2: f32;
}

/** How far luck alone may take one reward from its mean. */
const LUCK: f32 = 0.5;

const FIRST = memory.data(4, 4);

export function clearPayoffs(): void {
  store<usize>(FIRST, 0);
}

@inline function keyOf(p1: i32, p2: i32): u64 {
  return stir(u64(p1) << 32, u64(p2));
}

export function notePayoff(p1Choice: i32, p2Choice: i32, p1: f32, p2: f32): void {
  const key = keyOf(p1Choice, p2Choice),
    link = linkTo(FIRST, key);
  if (!load<Payoff>(link)) addEntry(link, key);
  const payoff = load<Payoff>(link);
  if (!payoff) return;
  payoff.tries += 1;
  payoff.p1 += (p1 - payoff.p1) / payoff.tries;
  payoff.p2 += (p2 - payoff.p2) / payoff.tries;
}

/** A side's reward for a choice against a reply: a guess, unless the pair's mean is further from it than luck explains. */
export function payoffOf(side: i32, choice: i32, reply: i32, guess: f32): f32 {
  const payoff = load<Payoff>(linkTo(FIRST, side ? keyOf(reply, choice) : keyOf(choice, reply)));
  if (!payoff) return guess;
  const surprise = (side ? payoff.p2 : payoff.p1) - guess;
  return guess + copysign(max(abs(surprise) - LUCK / Mathf.sqrt(payoff.tries), 0), surprise);
}
