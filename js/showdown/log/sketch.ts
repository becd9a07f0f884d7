// What the position of either generation is drawn from.
import { hpShownAs } from '../../battle/gaps.ts';
import type { Header } from './header.ts';
import { asListed, type LooseSet } from '../view/clues.ts';
import type { Game, Measures } from '../view/game.ts';
import type { Moment } from './moment.ts';
import { memberIndex, type Member, type Roster } from './roster.ts';
import { addTo, type Seen } from './seen.ts';
import type { Witness } from './witness.ts';

export type Json = Record<string, unknown>;

export const COPIED_PP = 5;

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

/** Draws one position. Each generation adds what its own `History` tells. */
export abstract class Sketcher<History> {
  protected readonly history: History;
  protected readonly evidence: Evidence;
  protected readonly deal: Deal;

  constructor(history: History, evidence: Evidence, deal: Deal) {
    this.history = history;
    this.evidence = evidence;
    this.deal = deal;
  }

  abstract position(): Json;

  protected setOf(seen: Seen): LooseSet {
    return setOf(this.evidence, this.deal, seen);
  }

  /** Indexes of all of a side's sets, as `switch` counts them. */
  protected wholeOrder(side: number): number[] {
    return [...new Set([...this.evidence.rosters[side].order, ...this.deal.sets[side].keys()])];
  }

  /** The set with the HP and the PP that it has left. */
  protected worn(given: LooseSet, member: Member, forme?: string): Json {
    const set = withSketches(given, member.seen?.sketched);
    const { stats, pp } = this.deal.measure(set, forme);
    const hp = hpOf(member, stats.hp, this.evidence, this.deal.random);
    return { ...set, hp, pp: ppOf(set, pp, spentBy(this.evidence.witness.game, set, member.seen?.spent)) };
  }
}

function withSketches(set: LooseSet, sketched: readonly string[] = []): LooseSet {
  const fresh = sketched.filter((move) => !set.moves.includes(move));
  return fresh.length ? { ...set, moves: set.moves.map((move) => (move === 'Sketch' && fresh.shift()) || move) } : set;
}

/** The PP spent, by the set's own moves. */
function spentBy(game: Game, set: LooseSet, spent: ReadonlyMap<string, number> = new Map()): Map<string, number> {
  // A Z-move does not say which attack of its type it came from.
  const sourceOf = (move: string): string | undefined =>
    game.isOwnMove(move)
      ? asListed(set, move)
      : set.moves.find((each) => game.attackType(each) === game.attackType(move));
  const own = new Map<string, number>();
  for (const [move, pp] of spent) addTo(own, sourceOf(move) ?? move, pp);
  return own;
}

function indexOf({ rosters }: Evidence, seen: Seen): number {
  return Math.max(0, memberIndex(rosters[seen.side].members, seen));
}

/** As a Gen 9 position names it. */
export function nameOf(evidence: Evidence, seen: Seen): string {
  return `p${seen.side + 1}:${indexOf(evidence, seen) + 1}`;
}

export function setOf(evidence: Evidence, { sets }: Deal, seen: Seen): LooseSet {
  return sets[seen.side][indexOf(evidence, seen)];
}

function hpOf({ seen, now }: Member, maxHp: number, { header }: Evidence, random: () => number): number {
  const shown = now ?? seen?.mon;
  if (!shown?.maxhp) return maxHp;
  if (shown.fainted || !shown.hp) return 0;
  if (now || (shown.maxhp === maxHp && maxHp !== 100)) return Math.min(shown.hp, maxHp);
  // Champions, like the old bar of 48 pixels, rounds down.
  const roundsDown = shown.maxhp !== 100 || header.format.options.game === 'champions';
  const hp = hpShownAs(shown.hp, shown.maxhp, maxHp, roundsDown, random);
  // At a half and a fifth, the bar's colour tells on which side of the line it is.
  const line = shown.maxhp === 100 && shown.hpcolor ? Math.floor((shown.hp * maxHp) / 100) : 0;
  const isAbove = shown.hpcolor === (shown.hp === 50 ? 'g' : 'y');
  return line && (shown.hp === 50 || shown.hp === 20) ? (isAbove ? Math.max(hp, line + 1) : line) : hp;
}

export function ppOf(set: LooseSet, full: readonly number[], spent?: ReadonlyMap<string, number>): number[] {
  return set.moves.map((move, slot) => Math.min(full[slot], Math.max(0, full[slot] - (spent?.get(move) ?? 0))));
}
