import type { SearchResult, WeighedChoice } from './types.ts';

export function byMerit(a: WeighedChoice, b: WeighedChoice): number {
  return b.weight - a.weight || b.value - a.value;
}

/** The chance to win of playing a mixture. */
export function meanValue(choices: readonly { weight: number; value: number }[]): number {
  return Math.min(
    1,
    choices.reduce((sum, { weight, value }) => sum + weight * value, 0),
  );
}

function mergeChoices(lists: readonly WeighedChoice[][]): WeighedChoice[] {
  const sums = new Map<string, { weight: number; value: number; count: number }>();
  for (const { choice, weight, value } of lists.flat()) {
    const sum = sums.get(choice) ?? { weight: 0, value: 0, count: 0 };
    sums.set(choice, { weight: sum.weight + weight, value: sum.value + value, count: sum.count + 1 });
  }
  return [...sums]
    .map(([choice, { weight, value, count }]) => ({ choice, weight: weight / lists.length, value: value / count }))
    .sort(byMerit);
}

/** The mean of several searches of one decision, as on several threads. The choice is the first one's, a draw from it. */
export function mergeSearches(results: readonly SearchResult[]): SearchResult {
  return {
    choice: results[0].choice,
    value: results.reduce((sum, { value }) => sum + value, 0) / results.length,
    choices: mergeChoices(results.map(({ choices }) => choices)),
    replies: mergeChoices(results.map(({ replies }) => replies)),
    iterations: results.reduce((sum, { iterations }) => sum + iterations, 0),
  };
}
