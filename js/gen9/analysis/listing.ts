// Multiplies terms out into the list of outcomes.
import { CartwrightError } from '../../core/errors.ts';
import { grouped } from '../../core/format.ts';
import { Rows } from './rows.ts';
import {
  entryOf,
  outcomeOf,
  type ActiveOutcome,
  type Ending,
  type Factor,
  type Outcome,
  type Term,
  type Terms,
} from './terms.ts';

/** They take about 100 bytes each. */
const MOST_LISTED = 2_000_000;

/** A term's factors from one place on. Equal chains are one object, so that terms which overlap are added up early. */
interface Chain {
  factor?: Factor;
  rest?: Chain;
  longer: Map<Factor, Chain>;
}

type Sum = Map<Chain, number>;

/** What the outcomes that differ only at one place have in common. */
interface Stem {
  ending: Ending;
  standing: ActiveOutcome[];
  open: number;
}

export function listOutcomes({ byEnding, actives }: Terms): Outcome[] {
  const rows = new Rows();
  const stems: Stem[] = [];
  const sums = new Float64Array(actives.length);

  function multiply(sum: Sum, ending: Ending, standing: ActiveOutcome[], [place, ...later]: number[]): void {
    if (!later.length) return addRows(sum, stems.push({ ending, standing, open: place }) - 1);
    for (const [active, rests] of byFirstActive(sum))
      multiply(rests, ending, standing.with(place, actives[active]), later);
  }

  function addRows(sum: Sum, stem: number): void {
    const met: number[] = [];
    for (const [chain, p] of sum) {
      const { actives: indices, shares } = chain.factor!;
      for (let at = 0; at < indices.length; at++) {
        const chance = p * shares[at];
        if (chance && !sums[indices[at]]) met.push(indices[at]);
        sums[indices[at]] += chance;
      }
    }
    checkCount(rows.count + met.length);
    for (const active of met) {
      rows.add(sums[active], stem, active);
      sums[active] = 0;
    }
  }

  for (const [ending, terms] of byEnding) {
    const places = widestLast(terms);
    multiply(
      chainsOf(terms, places),
      ending,
      places.map(() => actives[0]),
      places,
    );
  }
  return rows.sortedAs((p, stem, active) => {
    const { ending, standing, open } = stems[stem];
    standing[open] = actives[active];
    return outcomeOf(p, ending, standing);
  });
}

/** The last place is added up in an array, which is far quicker than the maps of the others. */
function widestLast(terms: readonly Term[]): number[] {
  const widths = terms[0].factors.map((_, place) =>
    terms.reduce((sum, { factors }) => sum + factors[place].shares.length, 0),
  );
  return [...widths.keys()].sort((a, b) => widths[a] - widths[b]);
}

function chainsOf(terms: readonly Term[], places: readonly number[]): Sum {
  const sum: Sum = new Map();
  const end: Chain = { longer: new Map() };
  const lengthen = (rest: Chain, factor: Factor): Chain =>
    entryOf(rest.longer, factor, () => ({ factor, rest, longer: new Map() }));
  for (const { p, factors } of terms) {
    checkCount(factors.reduce((size, { shares }) => size * shares.length, 1));
    const chain = places.reduceRight((rest, place) => lengthen(rest, factors[place]), end);
    sum.set(chain, (sum.get(chain) ?? 0) + p);
  }
  return sum;
}

function byFirstActive(sum: Sum): Map<number, Sum> {
  const parts = new Map<number, Sum>();
  for (const [{ factor, rest }, p] of sum) {
    const { actives, shares } = factor!;
    for (let at = 0; at < actives.length; at++) {
      const part = entryOf(parts, actives[at], (): Sum => new Map());
      part.set(rest!, (part.get(rest!) ?? 0) + p * shares[at]);
    }
  }
  return parts;
}

function checkCount(count: number): void {
  if (count <= MOST_LISTED) return;
  const cause = `there are more than ${grouped(MOST_LISTED)} outcomes, which is the limit for a list`;
  throw new CartwrightError('limit', `${cause}; chances() gives the same odds without one`);
}
