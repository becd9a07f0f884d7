// Four PP bytes, to and from JSON. The game can leave PP in an empty slot, and carry into the PP Up bits.
import { MOVE_SLOTS, PP_MASK, THREE_PP_UPS } from '../../../assembly/gen1/constants.ts';
import { checkInteger, checkList } from '../../core/check.ts';
import type { PpPosition } from './types.ts';

const UPS_SHIFT = 6;
export const PARTY_UPS = THREE_PP_UPS >> UPS_SHIFT;

/** `usualUps` is what each of the `moves` filled slots has unless the JSON says otherwise. */
export function ppToJson(state: Uint8Array, at: number, moves: number, usualUps: number): PpPosition {
  let length = MOVE_SLOTS;
  while (length > moves && !state[at + length - 1]) length--;
  const pp: number[] = [];
  const ppUps: number[] = [];
  for (let slot = 0; slot < length; slot++) {
    pp.push(state[at + slot] & PP_MASK);
    ppUps.push(state[at + slot] >> UPS_SHIFT);
  }
  return ppUps.every((ups, slot) => ups === (slot < moves ? usualUps : 0)) ? { pp } : { pp, ppUps };
}

/** Leaves the bytes as they are if the JSON has no `pp`. */
export function ppFromJson(
  state: Uint8Array,
  at: number,
  json: Record<string, unknown>,
  moves: number,
  usualUps: number,
): void {
  if (json.pp === undefined) return;
  const pp = checkList(json.pp, 'pp', moves, MOVE_SLOTS);
  const ppUps = json.ppUps === undefined ? undefined : checkList(json.ppUps, 'ppUps', pp.length, pp.length);
  state.fill(0, at, at + MOVE_SLOTS);
  for (let slot = 0; slot < pp.length; slot++) {
    const ups = ppUps ? checkInteger(ppUps[slot], 'PP Ups', 0, PARTY_UPS) : slot < moves ? usualUps : 0;
    state[at + slot] = (ups << UPS_SHIFT) | checkInteger(pp[slot], 'PP', 0, PP_MASK);
  }
}
