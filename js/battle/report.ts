import { CartwrightError } from '../core/errors.ts';
import { PLAYERS, type Player } from './types.ts';

/** Counts by name, the largest first. */
export type Counts = Record<string, number>;

/** Some battles and who won them, as `winRate` takes. */
export type Appearances = Record<'battles' | 'p1' | 'p2' | 'tie', number>;

export interface PokemonReport {
  /** Its species. A second of one species in a team is `Tauros (2)`. */
  name: string;
  /** The battles to which it was brought, and those that it began on the field. */
  brought: Appearances;
  led: Appearances;
  /** The foes that its attacks knocked out. */
  knockouts: Counts;
  /** The Pokémon whose attacks knocked it out. One of its own side is `ally Garchomp`. */
  fellTo: Counts;
  /** What else it fainted to, such as `Stealth Rock` or `poison`. */
  otherFaints: Counts;
  /** Without the moves that another move called, or the later turns of one that goes on. */
  moves: Counts;
}

/** What each Pokémon did in some battles, in the order of its team. */
export interface Report extends Record<Player, PokemonReport[]> {
  battles: number;
}

/** A win rate over fewer battles than this says nothing, and is not shown. */
export const FEWEST_FOR_A_RATE = 10;

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** The order of the sum does not depend on the order of its parts. */
export function sumCounts(entries: Iterable<[string, number]>): Counts {
  const counts = new Map<string, number>();
  for (const [name, count] of entries) counts.set(name, (counts.get(name) ?? 0) + count);
  return Object.fromEntries([...counts].sort(([x, m], [y, n]) => n - m || (x < y ? -1 : 1)));
}

export function addCounts(a: Counts, b: Counts): Counts {
  return sumCounts([...Object.entries(a), ...Object.entries(b)]);
}

function addAppearances(a: Appearances, b: Appearances): Appearances {
  return { battles: a.battles + b.battles, p1: a.p1 + b.p1, p2: a.p2 + b.p2, tie: a.tie + b.tie };
}

function addPokemon(a: PokemonReport, b: PokemonReport): PokemonReport {
  return {
    name: a.name,
    brought: addAppearances(a.brought, b.brought),
    led: addAppearances(a.led, b.led),
    knockouts: addCounts(a.knockouts, b.knockouts),
    fellTo: addCounts(a.fellTo, b.fellTo),
    otherFaints: addCounts(a.otherFaints, b.otherFaints),
    moves: addCounts(a.moves, b.moves),
  };
}

/** Reports on different teams have no sum. */
export function addReports(a: Report | undefined, b: Report | undefined): Report | undefined {
  if (!a || !b) return a ?? b;
  const names = (report: Report): string => PLAYERS.map((player) => report[player].map(({ name }) => name)).join('/');
  if (names(a) !== names(b)) throw new CartwrightError('argument', 'reports on different teams cannot be added');
  const [p1, p2] = PLAYERS.map((player) => a[player].map((pokemon, index) => addPokemon(pokemon, b[player][index])));
  return { battles: a.battles + b.battles, p1, p2 };
}
