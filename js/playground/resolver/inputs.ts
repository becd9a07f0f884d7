import type { Values } from '../shell/form.ts';

export const SETUP_KEYS = ['p1', 'p2', 'turns', 'rules', 'luck', 'seed'] as const;

export type Setup = Values<(typeof SETUP_KEYS)[number]>;

/** `move` counts the moves used from 1. Empty, it stands for the last that p1's first Pokémon made. */
export type ResolverKey = keyof Setup | 'case' | 'move';

export const LUCKS = { calm: 'Every move hits', miss: 'Any move that can miss does', seeded: 'Random, from the seed' };
