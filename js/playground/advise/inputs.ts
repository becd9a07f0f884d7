import type { Values } from '../shell/form.ts';

export const REPLAY_KEYS = ['log', 'player', 'team', 'sets'] as const;

/** An empty `player` stands for both. */
export type Replay = Values<(typeof REPLAY_KEYS)[number]>;

/** `turn` counts from 0. */
export type AdviseKey = keyof Replay | 'example' | 'turn';
