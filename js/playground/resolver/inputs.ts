import type { Values } from '../shell/form.ts';

export const SETUP_KEYS = ['p1', 'p2', 'turns', 'rules', 'luck', 'seed'] as const;

export type Setup = Values<(typeof SETUP_KEYS)[number]>;

/** `move` counts the acts from 1. Empty, it stands for the last move that p1's first Pokémon made. */
export type ResolverKey = keyof Setup | 'case' | 'move';

export const LUCKS = { calm: 'Every move hits', miss: 'Any move that can miss does', seeded: 'Random, from the seed' };

const CALM =
  'Each hit does its highest damage and is never critical. Nothing that is left to chance happens, such as a side effect ' +
  'or full paralysis. Sleep is at its shortest, a move hits as few times as it can, and p1 wins a speed tie.';

export const LUCK_NOTES: Record<string, string> = {
  calm: CALM,
  miss: `A move that cannot miss still hits. ${CALM}`,
  seeded: 'All luck is drawn as in a battle, so another seed may go another way.',
};

export const PRESET_NOTES: Record<string, string> = {
  reborn: 'Where the sources disagree, this follows Pokémon Reborn’s article, then research on the cartridge.',
  research: 'Where the sources disagree, this follows research on the cartridge, then Pokémon Reborn’s article.',
  showdown: 'This plays as Pokémon Showdown does, with its quirks.',
};
