import { MOVE_SLOTS, PP_MASK } from '../../assembly/gen1/constants.ts';
import { Pokemon, Side } from '../../build/gen1.layout.ts';
import { currentAt, ownHiddenAt, read16, sideAt } from './layout.ts';
import { MOVES, STAGES, STATS, statusText, type StatusText } from './names.ts';

/** A side as its own Game Boy shows it, in the shape that a record's steps have. */
export interface SideView {
  /** The party slot on the field, from 1. */
  active: number;
  /** Of each party member. */
  hp: number[];
  status: StatusText[];
  /** Of each of the active Pokémon's current moves. */
  pp: number[];
  /** Attack, Defense, Speed and Special as they are in battle. */
  stats: number[];
  /** Those four, then accuracy and evasion. */
  stages: number[];
}

export function sideView(state: Uint8Array, player: number, size: number): SideView {
  const side = sideAt(player);
  const view: SideView = { active: state[side + Side.slot] + 1, hp: [], status: [], pp: [], stats: [], stages: [] };
  for (let slot = 0; slot < size; slot++) {
    const at = currentAt(state, player, slot);
    view.hp.push(read16(state, at + Pokemon.hp));
    view.status.push(statusText(state[at + Pokemon.status]));
  }
  const moves = ownHiddenAt(state, player) + Side.moves;
  for (let slot = 0; slot < MOVE_SLOTS && state[moves + slot]; slot++)
    view.pp.push(state[side + Side.pp + slot] & PP_MASK);
  for (let stat = 0; stat < STATS.length; stat++) view.stats.push(read16(state, side + Side.atk + 2 * stat));
  for (let stat = 0; stat < STAGES.length; stat++) view.stages.push(readStage(state, side, stat));
  return view;
}

export function readStage(state: Uint8Array, side: number, stat: number): number {
  return (state[side + Side.atkStage + stat] << 24) >> 24;
}

export function readMoves(state: Uint8Array, at: number): string[] {
  const moves: string[] = [];
  for (let slot = 0; slot < MOVE_SLOTS && state[at + Pokemon.moves + slot]; slot++) {
    moves.push(MOVES.names[state[at + Pokemon.moves + slot]]);
  }
  return moves;
}
