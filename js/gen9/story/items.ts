// What the games' own bag items do, as from Sun and Moon on.
import type { Boosts } from '../vocabulary.ts';

const AILMENTS = ['confusion', 'brn', 'par', 'slp', 'frz', 'psn', 'tox'] as const;
export const BAG_VOLATILES = ['focusenergy', 'aquaring', 'ingrain', 'magnetrise', 'charge', 'endure'] as const;
export const BAG_CONDITIONS = ['mist', 'reflect', 'lightscreen', 'safeguard', 'tailwind'] as const;

/** What an item does. It can do several things at once, unless it is a ball or escapes. */
export interface BagEffect {
  /** HP restored, as a number and as a percent of the maximum. */
  heal?: number;
  healPercent?: number;
  /** Statuses, a game's own included, and `confusion`. */
  cures?: readonly string[];
  /** The percent of its HP with which a fainted Pokémon comes back. */
  revive?: number;
  /** PP restored to one move or, with `everyMove`, to each. */
  pp?: number;
  everyMove?: boolean;
  /** These two are for a Pokémon on the field. */
  boosts?: Boosts;
  volatile?: (typeof BAG_VOLATILES)[number];
  /** For the user's side. */
  condition?: (typeof BAG_CONDITIONS)[number];
  /** Ends a wild battle. */
  escapes?: boolean;
  ball?: boolean;
}

const BALLS =
  `Poké Great Ultra Master Premier Safari Net Dive Nest Repeat Timer Luxury Dusk Heal Quick Cherish Level Lure
  Moon Friend Love Heavy Fast Sport Dream Beast`.split(/\s+/);

const POISON = ['psn', 'tox'] as const;
const ALL_PP = 255;

export const BAG_ITEMS: Readonly<Record<string, BagEffect>> = {
  Potion: { heal: 20 },
  'Super Potion': { heal: 60 },
  'Hyper Potion': { heal: 120 },
  'Max Potion': { healPercent: 100 },
  'Full Restore': { healPercent: 100, cures: AILMENTS },
  'Fresh Water': { heal: 30 },
  'Soda Pop': { heal: 50 },
  Lemonade: { heal: 70 },
  'Moomoo Milk': { heal: 100 },
  'Berry Juice': { heal: 20 },
  'Energy Powder': { heal: 60 },
  'Energy Root': { heal: 120 },
  'Oran Berry': { heal: 10 },
  'Sitrus Berry': { healPercent: 25 },

  Antidote: { cures: POISON },
  'Burn Heal': { cures: ['brn'] },
  'Ice Heal': { cures: ['frz'] },
  Awakening: { cures: ['slp'] },
  'Paralyze Heal': { cures: ['par'] },
  'Full Heal': { cures: AILMENTS },
  'Heal Powder': { cures: AILMENTS },
  'Lava Cookie': { cures: AILMENTS },
  'Pecha Berry': { cures: POISON },
  'Rawst Berry': { cures: ['brn'] },
  'Aspear Berry': { cures: ['frz'] },
  'Chesto Berry': { cures: ['slp'] },
  'Cheri Berry': { cures: ['par'] },
  'Persim Berry': { cures: ['confusion'] },
  'Lum Berry': { cures: AILMENTS },

  Revive: { revive: 50 },
  'Max Revive': { revive: 100 },
  'Revival Herb': { revive: 100 },

  Ether: { pp: 10 },
  'Max Ether': { pp: ALL_PP },
  Elixir: { pp: 10, everyMove: true },
  'Max Elixir': { pp: ALL_PP, everyMove: true },
  'Leppa Berry': { pp: 10 },

  'X Attack': { boosts: { atk: 2 } },
  'X Defense': { boosts: { def: 2 } },
  'X Sp. Atk': { boosts: { spa: 2 } },
  'X Sp. Def': { boosts: { spd: 2 } },
  'X Speed': { boosts: { spe: 2 } },
  'X Accuracy': { boosts: { accuracy: 2 } },
  'Dire Hit': { volatile: 'focusenergy' },
  'Guard Spec.': { condition: 'mist' },

  'Poké Doll': { escapes: true },
  'Poké Toy': { escapes: true },
  'Fluffy Tail': { escapes: true },
  ...Object.fromEntries(BALLS.map((kind) => [`${kind} Ball`, { ball: true }])),
};
