// Hidden Power is one move. Its type is its user's: the one that the set names, or else the one that its IVs give.
import type { Stats } from './vocabulary.ts';

export const HIDDEN_POWER = 'Hidden Power';
export const HIDDEN_POWER_TYPES =
  'Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark'.split(' ');

export function hiddenPowerOf({ hp, atk, def, spe, spa, spd }: Stats): string {
  const odd = (hp & 1) | ((atk & 1) << 1) | ((def & 1) << 2) | ((spe & 1) << 3) | ((spa & 1) << 4) | ((spd & 1) << 5);
  return HIDDEN_POWER_TYPES[Math.floor((odd * 15) / 63)];
}

/** The type in "Hidden Power Fire", "Hidden Power [Fire]", "HP Fire" or "hiddenpowerfire60", as it was written. */
export function typeInHiddenPower(move: unknown): string | undefined {
  return typeof move === 'string' ? /^\s*(?:hidden\W*power|hp)\W*([a-z]+)\W*(?:\d\d)?\W*$/i.exec(move)?.[1] : undefined;
}
