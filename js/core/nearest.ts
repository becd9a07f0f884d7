import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 64;
const SHORTEST_STEM = 5;

/** Lower-case letters and digits only, as in Pokémon Showdown's ids. */
export function toId(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const id = toId(name.slice(0, LONGEST_COMPARED));
  let best: string | undefined;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    const other = toId(candidate);
    // A name cut short, such as Landorus-T, is nearer than any misspelling.
    const weight = id.length >= SHORTEST_STEM && other.startsWith(id) ? 1 / LONGEST_COMPARED : 1;
    const apart = candidate ? weight * distance(id, other) : Infinity;
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** The end of a message about an unknown name: `; the nearest is "Tauros"`. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const best = nearest(name, candidates);
  return best === undefined ? '' : `; the nearest is "${best}"`;
}
