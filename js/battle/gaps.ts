// What a player cannot know of a position, drawn to fit what it can see.
import { checkInteger, refuse } from '../core/check.ts';
import { badInput } from '../core/errors.ts';
import { seedNumber } from '../core/seed.ts';
import { policyRandom } from './playouts.ts';

type Random = () => number;

const GAP_STREAM = 2 ** 31;

/** A generator apart from the battle's own, which costs nothing until a gap needs it. A seed may be a link list. */
export function gapRandom(seed: unknown): Random {
  let random: Random | undefined;
  return () => (random ??= policyRandom(seedNumber(seed instanceof Object ? String(seed) : seed), GAP_STREAM))();
}

export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

/** What is left of a length that was drawn from `lengths`, given that it has outlasted `elapsed`. */
export function turnsLeft(lengths: readonly number[], elapsed: number, random: Random): number {
  const possible = lengths.filter((length) => length > elapsed);
  return possible.length ? possible[between(0, possible.length - 1, random)] - elapsed : 1;
}

/** One of the amounts that a bar of `scale` parts shows as `shown`, or else the nearest. Only full HP fill the bar. */
export function hpShownAs(shown: number, scale: number, maxHp: number, roundsDown: boolean, random: Random): number {
  if (shown <= 0 || shown >= scale) return shown <= 0 ? 0 : maxHp;
  const hpAt = (parts: number): number => (parts * maxHp) / scale;
  const [least, most] = roundsDown
    ? [shown === 1 ? 1 : Math.ceil(hpAt(shown)), Math.ceil(hpAt(shown + 1)) - 1]
    : [Math.floor(hpAt(shown - 1)) + 1, shown === scale - 1 ? maxHp - 1 : Math.floor(hpAt(shown))];
  return least <= most ? between(least, most, random) : Math.max(1, Math.round(hpAt(shown)));
}

/** A position's `hp`: a number, or a percentage as Pokémon Showdown shows it. */
export function readHp(given: unknown, name: string, maxHp: number, random: Random): number {
  if (typeof given !== 'string') return checkInteger(given ?? maxHp, name, 0, maxHp);
  const percent = Number(
    /^\s*(\d{1,3}(?:\.\d+)?)\s*%\s*$/.exec(given)?.[1] ?? refuse(name, 'a number or a percentage such as "45%"', given),
  );
  if (percent > 100) badInput(`${name} cannot be more than 100%`);
  return Number.isInteger(percent)
    ? hpShownAs(percent, 100, maxHp, false, random)
    : Math.max(1, Math.round((percent * maxHp) / 100));
}

/** By game: on which attempt to move a sleep can end. */
export const SLEEP_LENGTHS = { 1: [1, 2, 3, 4, 5, 6, 7], 9: [2, 3, 4], champions: [2, 3, 3] };
