// What a player is asked, in either generation.

import type { MoveOffer } from './offers.ts';

/** What a request says of an active Pokémon beside its moves. */
export interface Notes {
  trapped?: boolean;
  maybeTrapped?: boolean;
  maybeDisabled?: boolean;
  maybeLocked?: boolean;
  canMegaEvo?: boolean;
  canUltraBurst?: boolean;
  canZMove?: ({ move: string; target: string } | null)[];
  canTerastallize?: string;
}

/** One place on the field. Its player is told `moves` and `notes`; the rest is the truth behind them. */
export interface Slot {
  /** It has a choice to make. */
  acts: boolean;
  /** The choice is whom to bring back by Revival Blessing. */
  reviving: boolean;
  moves: MoveOffer[];
  notes: Notes;
  /** A bit for each of `moves` that can be used. With none, any of them stands for what it is forced to do. */
  usable: number;
  trapped: boolean;
}

export interface Member {
  name: string;
  species: string;
  hp: number;
  maxHp: number;
  /** Its entry in a request. */
  json: string;
}

export interface Prompt {
  kind: 'teampreview' | 'move' | 'switch' | 'wait';
  slots: Slot[];
  /** In the order that `switch N` counts. */
  party: Member[];
}

export function switchSlot(acts: boolean, reviving = false): Slot {
  return { acts, reviving, moves: [], notes: {}, usable: 0, trapped: false };
}
