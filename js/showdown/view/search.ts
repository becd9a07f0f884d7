// Search under uncertainty: each sample is searched as if it were known, and the mixtures are averaged.
import { policyRandom } from '../../battle/playouts.ts';
import { checkInteger, checkObject } from '../../core/check.ts';
import { seedNumber } from '../../core/seed.ts';
import { checkSearchOptions, SEARCH_OPTIONS } from '../../search/budget.ts';
import { mergeSearches } from '../../search/mixtures.ts';
import type { Searched, SearchOptions, SearchResult, WeighedChoice } from '../../search/types.ts';
import type { View } from './view.ts';

export interface ViewSearchOptions extends SearchOptions {
  /** By default, more with a larger budget. */
  samples?: number;
}

/** Since the foe's moves differ between samples, its `replies` are in words, as `describe` gives them. */
export interface ViewSearchResult extends SearchResult {
  samples: number;
}

const USUAL_ITERATIONS = 1600;
const MOST_USUAL_SAMPLES = 256;
const MOST_SAMPLES = 10_000;
/** Roughly, so that a budget in time is split as one in iterations is. */
const ITERATIONS_PER_MS = 40;
/** A choice with less of the mixture is the best only in a rare sample, and is not played. */
const LEAST_SHARE_OF_BEST = 0.75;

/** More samples see more of what may be, and each of them less far. */
export function samplesFor({ iterations = Infinity, ms = Infinity }: SearchOptions): number {
  return Math.max(
    1,
    Math.min(MOST_USUAL_SAMPLES, Math.round(Math.sqrt(Math.min(iterations, ms * ITERATIONS_PER_MS)) / 4)),
  );
}

export function searchAcross(view: View, options: ViewSearchOptions): ViewSearchResult {
  const began = performance.now();
  const { samples, ...budget } = checkObject(options, 'options', [...SEARCH_OPTIONS, 'samples']) as ViewSearchOptions;
  checkSearchOptions(budget);
  const { ms, signal, onProgress, iterations = ms === undefined ? USUAL_ITERATIONS : undefined } = budget;
  const count = checkInteger(samples ?? samplesFor({ iterations, ms }), 'samples', 1, MOST_SAMPLES);
  const random = policyRandom(seedNumber(options.seed), 1);
  const searched: Searched[] = [];
  const timeLeft = (): number => Math.max(0, began + (ms ?? Infinity) - performance.now());
  const sum = { iterations: 0, value: 0 };
  for (let index = 0; index < count && (!index || (timeLeft() && !signal?.aborted)); index++) {
    const seed = Math.floor(random() * 2 ** 32);
    const battle = view.sample(seed);
    const share = {
      ...(iterations !== undefined && { iterations: Math.floor((iterations + index) / count) }),
      ...(ms !== undefined && { ms: timeLeft() / (count - index) }),
    };
    const result = battle.search(view.player, { ...share, seed, signal });
    searched.push({ battle, result });
    onProgress?.({
      iterations: (sum.iterations += result.iterations),
      value: (sum.value += result.value) / searched.length,
    });
  }
  return { ...mergeAcross(view, searched, random()), samples: searched.length };
}

/** `chance` is from 0 to 1, and picks the choice. */
export function mergeAcross({ player, allows }: View, searched: readonly Searched[], chance: number): SearchResult {
  const foe = player === 'p1' ? 'p2' : 'p1';
  const inWords = ({ battle, result }: Searched): SearchResult => {
    const played = result.replies.filter(({ weight }) => weight);
    return { ...result, replies: played.map((reply) => ({ ...reply, choice: battle.describe(foe, reply.choice) })) };
  };
  const merged = mergeSearches(searched.map(inWords));
  const legal = searched
    .map(({ battle }) => battle.choices(player))
    .reduce((most, own) => (own.length > most.length ? own : most));
  const offered = among(legal.filter(allows), merged.choices);
  const choices = offered.length ? offered : [{ choice: 'default', weight: 1, value: merged.value }];
  return { ...merged, choice: draw(choices, chance), choices };
}

/** A sample can leave the player fewer choices, as when a trap may or may not go on. It chooses as if it were free. */
function among(legal: readonly string[], choices: readonly WeighedChoice[]): WeighedChoice[] {
  const allowed = new Set(legal);
  const kept = choices.filter(({ choice }) => allowed.has(choice));
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  return kept.map((entry) => ({ ...entry, weight: total ? entry.weight / total : 1 / kept.length }));
}

function draw(choices: readonly WeighedChoice[], chance: number): string {
  const good = choices.filter(({ weight }) => weight >= LEAST_SHARE_OF_BEST * choices[0].weight);
  let left = chance * good.reduce((sum, { weight }) => sum + weight, 0);
  return (good.find(({ weight }) => (left -= weight) < 0) ?? good[0]).choice;
}
