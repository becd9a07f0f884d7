import type { Values } from '../shell/form.ts';

export const RULE_KEYS = ['rng', 'rules', 'sleepClause', 'freezeClause'] as const;
export const MATCH_KEYS = ['game', 'p1', 'p2', ...RULE_KEYS, 'seed'] as const;

export type MatchKey = (typeof MATCH_KEYS)[number];

/** Two teams and how they are played. `game` is a format's id or one of `PLAIN_GAMES`. An empty rule is the format's. */
export type Match = Values<MatchKey>;

export const PLAIN_GAMES = {
  auto: 'Let the pastes decide',
  gen1: 'Red/Blue link battle',
  'gen9-singles': 'Gen 9 singles, no format',
  'gen9-doubles': 'Gen 9 doubles, no format',
};

export const RNG_LABELS = {
  cartridge: 'The cartridge’s own',
  'no-early-miss': 'Fair, with no early 1/256 miss',
  uniform: 'Fair, as on Showdown',
};

export const PRESET_LABELS = { reborn: 'Pokémon Reborn', research: 'Cartridge research', showdown: 'Pokémon Showdown' };
