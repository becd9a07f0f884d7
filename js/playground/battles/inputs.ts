import type { Values } from '../shell/form.ts';

export const MATCH_KEYS = [
  'game',
  'p1',
  'p2',
  'policy',
  'rng',
  'rules',
  'sleepClause',
  'freezeClause',
  'seed',
] as const;

/** What decides how the battles go. */
export type Match = Values<(typeof MATCH_KEYS)[number]>;

export type BattlesKey = keyof Match | 'battles' | 'battle' | 'step';
