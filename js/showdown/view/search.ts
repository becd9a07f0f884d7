// Search under uncertainty: each sample is searched as if it were known, and the mixtures are averaged.
import type { Battle } from '../../battle/battle.ts';
import { policyRandom } from '../../battle/playouts.ts';
import { checkInteger, checkObject } from '../../core/check.ts';
import { seedNumber } from '../../core/seed.ts';
import { checkSearchOptions, SEARCH_OPTIONS } from '../../search/budget.ts';
import { mergeSearches } from '../../search/mixtures.ts';
import type { SearchOptions, SearchResult, WeighedChoice } from '../../search/types.ts';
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
const MOST_SAMPLES = 10_000;
/** Roughly, so that a budget in time is split as one in iterations is. */
const ITERATIONS_PER_MS = 40;
/** A choice with less of the mixture is the best only in a rare sample, and is not played. */
const LEAST_SHARE_OF_BEST = 0.75;

export function searchAcross(view: View, options: ViewSearchOptions): ViewSearchResult {
  const began = performance.now();
  const { samples: asked, ...budget } = checkObject(options, 'options', [
    ...SEARCH_OPTIONS,
    'samples',
  ]) as ViewSearchOptions;
  checkSearchOptions(budget);
  const { ms, signal, onProgress, iterations = ms === undefined ? USUAL_ITERATIONS : undefined } = budget;
  const size = Math.min(iterations ?? Infinity, (ms ?? Infinity) * ITERATIONS_PER_MS);
  const count = checkInteger(
    asked ?? Math.max(1, Math.min(256, Math.round(Math.sqrt(size) / 4))),
    'samples',
    1,
    MOST_SAMPLES,
  );
  const random = policyRandom(seedNumber(options.seed), 1);
  const results: SearchResult[] = [];
  let legal: readonly string[] = [];
  const timeLeft = (): number => Math.max(0, began + (ms ?? Infinity) - performance.now());
  for (let index = 0; index < count && (!index || (timeLeft() && !signal?.aborted)); index++) {
    const seed = Math.floor(random() * 2 ** 32);
    const battle = view.sample(seed);
    const share = {
      ...(iterations !== undefined && { iterations: Math.floor((iterations + index) / count) }),
      ...(ms !== undefined && { ms: timeLeft() / (count - index) }),
    };
    results.push(inWords(battle, view, battle.search(view.player, { ...share, seed, signal })));
    if (battle.choices(view.player).length > legal.length) legal = battle.choices(view.player);
    if (!onProgress) continue;
    const { value, iterations: done } = mergeSearches(results);
    onProgress({ iterations: done, value });
  }
  const merged = mergeSearches(results);
  const choices = among(legal, merged.choices);
  return { ...merged, choice: draw(choices, random()), choices, samples: results.length };
}

function inWords(battle: Battle, { player }: View, result: SearchResult): SearchResult {
  const foe = player === 'p1' ? 'p2' : 'p1';
  const replies = result.replies
    .filter(({ weight }) => weight)
    .map((reply) => ({ ...reply, choice: battle.describe(foe, reply.choice) }));
  return { ...result, replies };
}

/** A sample can leave the player fewer choices, as when a trap may or may not go on. It chooses as if it were free. */
function among(legal: readonly string[], choices: readonly WeighedChoice[]): WeighedChoice[] {
  const allowed = new Set(legal);
  const kept = choices.filter(({ choice }) => allowed.has(choice));
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  return kept.map((entry) => ({ ...entry, weight: entry.weight / total }));
}

function draw(choices: readonly WeighedChoice[], chance: number): string {
  const good = choices.filter(({ weight }) => weight >= LEAST_SHARE_OF_BEST * choices[0].weight);
  let left = chance * good.reduce((sum, { weight }) => sum + weight, 0);
  return (good.find(({ weight }) => (left -= weight) < 0) ?? good[0]).choice;
}
