import { TEAM_SIZE } from '../../assembly/gen9/state/layout.ts';
import type { Player } from '../battle/types.ts';
import type { PokemonSet } from './sets.ts';
import type { Settings } from './settings.ts';

/** What a battle knows and WASM need not. It never changes, so clones share it. */
export interface Details {
  settings: Settings;
  teams: readonly [readonly PokemonSet[], readonly PokemonSet[]];
  /** By id: the nickname, or else the species without its forme. */
  names: readonly string[];
  /** A digest of the custom content that gives the state's ids their meaning; '' for none. */
  content: string;
}

// The engine numbers p1's team from 1 to 6 and p2's from 7 to 12; 0 is nobody.
export const monId = (side: number, member: number): number => side * TEAM_SIZE + member + 1;
export const sideOf = (id: number): number => (id > TEAM_SIZE ? 1 : 0);
export const playerOf = (id: number): Player => (id > TEAM_SIZE ? 'p2' : 'p1');
export const memberOf = (id: number): number => (id - 1) % TEAM_SIZE;

export function setOf({ teams }: Details, id: number): PokemonSet {
  return teams[sideOf(id)][memberOf(id)];
}
