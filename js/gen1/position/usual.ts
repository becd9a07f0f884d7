// What a position means by leaving a field out.
import { Status } from '../../../assembly/gen1/constants.ts';
import { Side } from '../../../build/gen1.layout.ts';
import type { Gen1Exports } from '../core.ts';
import { MOVES } from '../names.ts';
import type { Gen1Set } from '../sets.ts';

export function fullPp(wasm: Gen1Exports, { moves }: Gen1Set): number[] {
  return moves.map((move) => wasm.fullPp(MOVES.numberOf(move)));
}

export function usualCursor(moves: readonly string[], lastMove: number): number {
  return Math.max(0, moves.indexOf(MOVES.names[lastMove])) + 1;
}

/** A frozen Pokémon with no selected move would crash the game on thawing, so that is never assumed. */
export function usualSelected(state: Uint8Array, side: number, lastMove: number): number {
  return lastMove || (state[side + Side.status] & Status.Freeze ? state[side + Side.moves] : 0);
}
