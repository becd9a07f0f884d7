// Answers questions about the odds of a script from its terms, without listing its outcomes.
import { checkObject, refuse } from '../../core/check.ts';
import { entryOf, PLACES, type ActiveOutcome, type ByPlace, type Ending, type Factor, type Terms } from './terms.ts';

type Test = (active: ActiveOutcome) => unknown;

export type ChanceQuery = Partial<ByPlace<Test> & Pick<Ending, 'result'>>;

/** Each list has the likeliest first, and adds up to 1. */
export interface Chances extends ByPlace<(ActiveOutcome & { p: number })[]> {
  endings: (Ending & { p: number })[];
  /** The chance that every place that is given passes its test, and that the result is the one given. */
  of(query: ChanceQuery): number;
}

const RESULTS: readonly unknown[] = [undefined, null, 'p1', 'p2', 'tie', 'illegal'];

const likeliestFirst = <T extends { p: number }>(items: T[]): T[] => items.sort((a, b) => b.p - a.p);

export function chancesOf({ byEnding, actives }: Terms): Chances {
  const all = [...byEnding.values()].flat();
  const places = PLACES.slice(0, all[0].factors.length);

  function marginal(place: number): (ActiveOutcome & { p: number })[] {
    const sums = new Float64Array(actives.length);
    for (const { p, factors } of all) {
      const { actives: indices, shares } = factors[place];
      for (let at = 0; at < indices.length; at++) sums[indices[at]] += p * shares[at];
    }
    return likeliestFirst(actives.flatMap((active, index) => (sums[index] ? { p: sums[index], ...active } : [])));
  }

  function shareThatPasses(test: unknown, place: string): (factor: Factor) => number {
    if (test === undefined) return () => 1;
    if (typeof test !== 'function') refuse(place, 'a function', test);
    const known = new Map<Factor, number>();
    return (factor) =>
      entryOf(known, factor, () =>
        factor.shares.reduce((sum, share, at) => (test(actives[factor.actives[at]]) ? sum + share : sum), 0),
      );
  }

  function of(query: ChanceQuery): number {
    const given = checkObject(query, 'query', [...places, 'result']);
    if (!RESULTS.includes(given.result)) refuse('result', 'null, p1, p2, tie or illegal', given.result);
    const passing = places.map((place) => shareThatPasses(given[place], place));
    let sum = 0;
    for (const [{ result }, terms] of byEnding) {
      if (given.result !== undefined && given.result !== result) continue;
      for (const { p, factors } of terms) sum += factors.reduce((product, one, at) => product * passing[at](one), p);
    }
    return sum;
  }

  const endings = [...byEnding].map(([ending, terms]) => ({ p: terms.reduce((sum, { p }) => sum + p, 0), ...ending }));
  const marginals = Object.fromEntries(places.map((place, index) => [place, marginal(index)]));
  return { endings: likeliestFirst(endings), ...marginals, of } as Chances;
}
