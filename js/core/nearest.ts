import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 64;
const SHORTEST_STEM = 5;
const SHORTEST_MISSPELT = 4;

/** Lower-case letters and digits only, as in Pokémon Showdown's ids. */
export function toId(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

/** Two names that differ in more letters than this are nothing like each other. Two swapped letters count twice. */
function mostSlips(length: number): number {
  return length < SHORTEST_MISSPELT ? 1 : Math.max(2, 0.4 * length);
}

/** One holds the other, as `damageRoll` does `roll`. */
function sharesStem(id: string, other: string): boolean {
  return Math.min(id.length, other.length) >= SHORTEST_MISSPELT && (id.includes(other) || other.includes(id));
}

/** Nothing, if no candidate is like it. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const id = toId(name.slice(0, LONGEST_COMPARED));
  let best: string | undefined;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    const other = toId(candidate);
    // A name cut short, such as Landorus-T, is nearer than any misspelling.
    const weight = id.length >= SHORTEST_STEM && other.startsWith(id) ? 1 / LONGEST_COMPARED : 1;
    const apart = candidate ? weight * distance(id, other) : Infinity;
    const isAlike = apart <= mostSlips(Math.max(id.length, other.length)) || sharesStem(id, other);
    if (candidate && isAlike && apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** The candidate that `name` is but for letter case, punctuation or a slip of the finger. */
export function nearMiss(name: string, candidates: readonly string[]): string | undefined {
  const id = toId(name.slice(0, LONGEST_COMPARED));
  const isSwap = (other: string): boolean => [...id].sort().join() === [...other].sort().join();
  return candidates.find((candidate) => {
    const other = toId(candidate);
    const apart = distance(id, other);
    if (other.length < SHORTEST_MISSPELT) return apart === 0;
    return apart <= 1 || (apart === 2 && (other.length >= 2 * SHORTEST_MISSPELT || isSwap(other)));
  });
}

/** The end of a message about an unknown name: `; the nearest is "Tauros"`. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const best = nearest(name, candidates);
  return best === undefined ? '' : `; the nearest is "${best}"`;
}
