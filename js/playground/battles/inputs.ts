import { MATCH_KEYS } from '../match/inputs.ts';
import type { Values } from '../shell/form.ts';

export const CONTEST_KEYS = [...MATCH_KEYS, 'policy'] as const;

/** What decides how the battles go. */
export type Contest = Values<(typeof CONTEST_KEYS)[number]>;

export type BattlesKey = keyof Contest | 'battles' | 'battle' | 'step';

export const POLICIES = {
  search: 'Search: looks ahead',
  greedy: 'Greedy: hits hardest',
  random: 'Random: any legal choice',
};
