// What the position of either generation is drawn from.
import { hpShownAs } from '../../battle/gaps.ts';
import type { Header } from './header.ts';
import type { LooseSet } from '../view/clues.ts';
import type { Measures } from '../view/game.ts';
import type { Moment } from './moment.ts';
import type { Member, Roster } from './roster.ts';
import type { Seen } from './seen.ts';
import type { Witness } from './witness.ts';

export type Json = Record<string, unknown>;

/** All that a player has to go on. */
export interface Evidence {
  header: Header;
  witness: Witness;
  moment: Moment;
  rosters: Roster[];
}

/** One sample's teams and luck. */
export interface Deal {
  /** By side, in the order of the roster's members and then those unseen. */
  sets: readonly (readonly LooseSet[])[];
  measure(set: LooseSet, forme?: string): Measures;
  random: () => number;
  /** Its guesses must be the same in every sample. */
  ownSide: number;
}

export function setOf({ rosters }: Evidence, { sets }: Deal, seen: Seen): LooseSet {
  return sets[seen.side][
    Math.max(
      0,
      rosters[seen.side].members.findIndex((member) => member.seen === seen),
    )
  ];
}

export function hpOf({ seen, now }: Member, maxHp: number, { header }: Evidence, random: () => number): number {
  const shown = now ?? seen?.mon;
  if (!shown?.maxhp) return maxHp;
  if (shown.fainted || !shown.hp) return 0;
  if (now || (shown.maxhp === maxHp && maxHp !== 100)) return Math.min(shown.hp, maxHp);
  // Champions, like the old bar of 48 pixels, rounds down.
  const roundsDown = shown.maxhp !== 100 || header.format.options.game === 'champions';
  return hpShownAs(shown.hp, shown.maxhp, maxHp, roundsDown, random);
}

export function ppOf(set: LooseSet, full: readonly number[], spent?: ReadonlyMap<string, number>): number[] {
  return set.moves.map((move, slot) => Math.min(full[slot], Math.max(0, full[slot] - (spent?.get(move) ?? 0))));
}
