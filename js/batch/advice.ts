// A long search is the mean of independent parts, which is what lets it use every core and be stopped.
import type { Battle } from '../battle/battle.ts';
import type { Player } from '../battle/types.ts';
import { CartwrightError } from '../core/errors.ts';
import { seedNumber, type Seed } from '../core/seed.ts';
import { mergeSearches } from '../search/mixtures.ts';
import type { Searched, SearchOptions, SearchResult } from '../search/types.ts';
import { THREAD_FILE } from './files.ts';
import { checkThreads } from './options.ts';

/** A part is about as large as fills the tree. */
const PART_ITERATIONS = 200_000;
const PART_MS = 1500;

export interface AdviceOptions {
  gen: 1 | 9;
  content?: object;
  /** With `iterations`, the answer is the same on any number of threads. */
  budget: { iterations: number } | { ms: number };
  seed: Seed;
  threads?: number;
  /** Stops it once the parts under way are done. */
  signal?: AbortSignal;
}

export interface AdviceTask {
  gen: 1 | 9;
  content?: object;
  saved: Uint8Array;
  player: Player;
  options: SearchOptions;
}

function partsOf(budget: AdviceOptions['budget'], threads: number, least: number): SearchOptions[] {
  if ('iterations' in budget) {
    const count = Math.max(least, Math.ceil(budget.iterations / PART_ITERATIONS));
    return Array.from({ length: count }, (_, part) => ({ iterations: Math.floor((budget.iterations + part) / count) }));
  }
  const rounds = Math.max(Math.ceil(least / threads), Math.ceil(budget.ms / PART_MS));
  return Array.from({ length: rounds * threads }, () => ({ ms: budget.ms / rounds }));
}

/** Searches one decision on several threads. */
export async function advise(battle: Battle, player: Player, given: AdviceOptions): Promise<SearchResult> {
  return mergeSearches((await searchParts([battle], player, given)).map(({ result }) => result));
}

/** `battles` are the ways in which the decision might stand, each as likely. */
export async function searchParts(
  battles: readonly Battle[],
  player: Player,
  given: AdviceOptions,
): Promise<Searched[]> {
  if (battles[0].result) throw new CartwrightError('choice', 'the battle is over');
  const { gen, content, signal } = given;
  const threads = checkThreads(given.threads);
  const parts = partsOf(given.budget, threads, battles.length).map((budget, part) => ({
    battle: battles[part % battles.length],
    options: { ...budget, seed: part ? `${seedNumber(given.seed)}/${part}` : given.seed },
  }));
  if (parts.length === 1) return [{ battle: battles[0], result: battles[0].search(player, parts[0].options) }];

  const { Piscina } = await import('piscina');
  const size = Math.min(threads, parts.length);
  const pool = new Piscina<AdviceTask, SearchResult>({
    filename: THREAD_FILE.href,
    name: 'search',
    minThreads: size,
    maxThreads: size,
  });
  const results: Searched[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    do {
      const part = next++;
      const { battle, options } = parts[part];
      results[part] = { battle, result: await pool.run({ gen, content, saved: battle.save(), player, options }) };
    } while (next < parts.length && !signal?.aborted);
  };
  await Promise.all(Array.from({ length: size }, work)).finally(() => pool.destroy());
  return results;
}
