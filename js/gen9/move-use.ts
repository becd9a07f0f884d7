import { Request } from '../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon } from '../../build/gen9.layout.ts';
import { badInput, CartwrightError } from '../core/errors.ts';
import type { Gen9Core } from './core.ts';
import type { Dex } from './dex.ts';
import { HIDDEN_POWER, typeInHiddenPower } from './hidden-power.ts';
import { NO_SLOT, PLACES, slotOf, type Place } from './places.ts';

/** One Pokémon on the field using one move, which it need not know. */
export interface MoveUse {
  /** `p1a` by default. */
  user?: Place;
  move: string;
  /** Only a move that is aimed needs one. */
  target?: Place;
}

export const MOVE_USE_FIELDS = ['user', 'move', 'target'];

export function checkBetweenActions(core: Gen9Core, deed: string): void {
  if (core.u8[core.battle + BattleAt.request] !== Request.Move)
    throw new CartwrightError('choice', `${deed} only while the battle waits for moves`);
}

/** The slot of a Pokémon of the resident battle that can act now. */
export function freeSlot(core: Gen9Core, user: Place = 'p1a'): number {
  checkBetweenActions(core, 'a move can be used');
  const slot = slotOf(core, user, 'user');
  if (!core.i32(core.mon(core.occupant(slot)) + Mon.hp)) {
    throw new CartwrightError('choice', `the Pokémon at ${PLACES[slot]} has fainted`);
  }
  return slot;
}

/** Hidden Power has its user's type, whichever one is named here. */
export function moveNumber(dex: Dex, move: unknown): number {
  const number = dex.moves.numberOf(typeInHiddenPower(move) ? HIDDEN_POWER : move);
  if (dex.isZMove(number))
    badInput(`${dex.moves.names[number]} is a Z-move: name the move that it is made of, with Z-Power`);
  return number;
}

/** The user's slot, the move's id and the slot aimed at, in the resident battle. */
export function readMoveUse(core: Gen9Core, { user, move, target }: MoveUse): [number, number, number] {
  const slot = freeSlot(core, user);
  const id = moveNumber(core.dex, move);
  const aim = target === undefined ? NO_SLOT : slotOf(core, target, 'target');
  core.scripts?.attach([id]);
  return [slot, id, aim];
}
