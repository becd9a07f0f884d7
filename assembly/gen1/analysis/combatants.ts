// The attackers and defenders of a damage query, each a side that stands outside any battle.
import { Side, SIDE_SIZE } from '../state';
import { MOST_COMBATANTS, MOST_TABLE_MOVES } from './constants';

export const ATTACKERS = heap.alloc(SIDE_SIZE * MOST_COMBATANTS);
export const DEFENDERS = heap.alloc(SIDE_SIZE * MOST_COMBATANTS);
/** A row of move numbers for each attacker, with 0 for none. */
export const TABLE_MOVES = heap.alloc(MOST_COMBATANTS * MOST_TABLE_MOVES);

@inline
export function combatant(list: usize, index: u32): Side {
  return changetype<Side>(list + SIDE_SIZE * index);
}
