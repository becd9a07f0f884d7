import { FIRST_EXTRA_ID, TEAM_SIZE } from '../../assembly/gen9/state/layout.ts';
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

// The engine numbers p1's first six from 1 and p2's from 7, and any more likewise from `FIRST_EXTRA_ID`; 0 is nobody.
export const monId = (side: number, member: number): number =>
  side * TEAM_SIZE + member + (member < TEAM_SIZE ? 1 : FIRST_EXTRA_ID - TEAM_SIZE);
const amongTwelve = (id: number): number => (id < FIRST_EXTRA_ID ? id - 1 : id - FIRST_EXTRA_ID);
export const sideOf = (id: number): number => (amongTwelve(id) < TEAM_SIZE ? 0 : 1);
export const playerOf = (id: number): Player => (sideOf(id) ? 'p2' : 'p1');
export const memberOf = (id: number): number => (amongTwelve(id) % TEAM_SIZE) + (id < FIRST_EXTRA_ID ? 0 : TEAM_SIZE);

export function setOf({ teams }: Details, id: number): PokemonSet {
  // The stand-in for an empty place has no set, but a move can be aimed at it.
  return teams[sideOf(id)][memberOf(id)] ?? teams[sideOf(id)][0];
}
