// The word that adds Terastallization, Mega Evolution, Ultra Burst or Z-Power to a move, and why it may not.
import { GIMMICK, GIMMICK_SHIFT, MEGA, TERASTALLIZE, ULTRA, Z_MOVE } from '../../assembly/gen9/choice-codes.ts';
import { Side } from '../../build/gen9.layout.ts';
import type { Gen9Core } from './core.ts';
import type { Settings } from './settings.ts';

const DYNAMAX = -1;
export const NO_DYNAMAX = 'Dynamax is not played: no Gen 9 game has it';

const WORD = / (tera(?:stal(?:lize)?)?|mega|ultra|z-?move|(?:dyna|giganta|g-?)?max)(?=(?: [+-]?\d)?$)/;

/** By code: the side's field that says that it is spent, what it is to do it, and to have done it. */
const GIMMICKS: Record<number, [spent: number, verb: string, done: string]> = {
  [TERASTALLIZE]: [Side.teraUsed, 'terastallize', 'terastallized'],
  [MEGA]: [Side.megaUsed, 'Mega Evolve', 'Mega Evolved'],
  [ULTRA]: [Side.ultraUsed, 'Ultra Burst', 'used Ultra Burst'],
  [Z_MOVE]: [Side.zMoveUsed, 'use a Z-move', 'used a Z-move'],
};

export const gimmickOf = (options: number): number => (options >> GIMMICK_SHIFT) & GIMMICK;
export const verbOf = (gimmick: number): string => GIMMICKS[gimmick][1];

/** What follows "move", without its gimmick, and that gimmick's code or 0. */
export function splitGimmick(words: string): [plain: string, gimmick: number] {
  const word = WORD.exec(words)?.[1];
  if (!word) return [words, 0];
  const gimmick = word.endsWith('max') ? DYNAMAX : { t: TERASTALLIZE, m: MEGA, u: ULTRA, z: Z_MOVE }[word[0]]!;
  return [words.replace(WORD, ''), gimmick];
}

/** For a gimmick that the Pokémon of this name is not offered. */
export function whyNot(core: Gen9Core, settings: Settings, slot: number, gimmick: number, name: string): string {
  if (gimmick === DYNAMAX) return NO_DYNAMAX;
  if (gimmick === TERASTALLIZE && !settings.terastallization) return 'this battle has no terastallization';
  if ((gimmick === Z_MOVE ? settings.zMoves : gimmick === TERASTALLIZE || settings.megaEvolution) === false)
    return `this battle has no ${gimmick === Z_MOVE ? 'Z-moves' : 'Mega Evolution'}`;
  if (settings.wild && slot > 1) return `a wild Pokémon cannot ${verbOf(gimmick)}`;
  const [spent, verb, done] = GIMMICKS[gimmick];
  return core.u8[core.party(core.occupant(slot)) + spent] ? `it has already ${done}` : `${name} cannot ${verb} now`;
}
