import { refuse } from '../core/check.ts';
import { budgetOfPolicy } from '../search/budget.ts';
import type { OwnViewPolicy } from './own-view.ts';

export type Player = 'p1' | 'p2';
export const PLAYERS: readonly Player[] = ['p1', 'p2'];

export function sideOf(player: Player): number {
  return player === 'p1' ? 0 : player === 'p2' ? 1 : refuse('player', '"p1" or "p2"', player);
}

/** Only Gen 1 battles desync or freeze. */
export type BattleResult = 'p1' | 'p2' | 'tie' | 'desync' | 'freeze';
/** By the core's `Result`. */
export const RESULTS: readonly (BattleResult | null)[] = [null, 'p1', 'p2', 'tie', 'desync', 'freeze'];

/** `search:N` searches for N iterations a decision. */
export type PolicyName = 'random' | 'greedy' | 'search' | `search:${number}`;
/** Those that the core plays by itself, by its `BuiltInPolicy`. */
export const POLICIES: readonly PolicyName[] = ['random', 'greedy'];
export const POLICY_WORDS = '"search", "search:N", "greedy" or "random"';

export function isPolicyName(policy: unknown): policy is PolicyName {
  return POLICIES.includes(policy as PolicyName) || budgetOfPolicy(policy) !== undefined;
}

export function checkPolicyName(policy: unknown): PolicyName {
  return isPolicyName(policy) ? policy : refuse('policy', POLICY_WORDS, policy);
}

/**
 * Returns one of `battle.choices(player)`. The battle is the policy's own copy, with random numbers other than
 * the ones to come. `random` is seeded and gives 0 ≤ x < 1, so a policy that uses it stays reproducible.
 */
export type PolicyFunction<B> = (battle: B, player: Player, random: () => number) => string;
export type Policy<B> = PolicyName | PolicyFunction<B> | OwnViewPolicy;

/** The choices of p1 and p2 for one step. */
export type Choices = readonly [string, string];

/** A choice in a script for exact odds that some branch does not allow. */
export interface IllegalChoice {
  /** Its place in the script, from 1. */
  turn: number;
  player: Player;
  choice: string;
  legal: readonly string[];
}
