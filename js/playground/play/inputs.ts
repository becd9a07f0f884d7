import type { Choices } from '../../battle/types.ts';
import { MATCH_KEYS } from '../match/inputs.ts';
import type { Values } from '../shell/form.ts';

/** An edit to one of these starts the battle again. */
export const SETUP_KEYS = [...MATCH_KEYS, 'side'] as const;

/** `played` holds both sides' choices so far, so that a link or a reload goes on with the same battle. */
export type PlayKey = (typeof SETUP_KEYS)[number] | 'strength' | 'played';
export type Game = Values<PlayKey>;

/** By the iterations of a decision. */
export const STRENGTHS = { 0: 'By instinct', 300: 'A glance', 5000: 'A think', 50_000: 'A long think' };

export function readPlayed(played: string): Choices[] {
  return played ? played.split(';').map((step) => [...step.split('/'), ''].slice(0, 2) as unknown as Choices) : [];
}

export function writePlayed(steps: readonly Choices[]): string {
  return steps.map((pair) => pair.join('/')).join(';');
}
