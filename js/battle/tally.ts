import { checkOneOf } from '../core/check.ts';
import { addCounts, addReports, type Report } from './report.ts';
import type { BattleResult } from './types.ts';

/** How a number of battles ended. Every value is a count. */
export interface Tally extends Record<BattleResult, number> {
  battles: number;
  /** Battles that reached the turn limit. */
  unfinished: number;
  /** Turns in all, leaving out steps that only replace a fainted Pokémon. */
  turns: number;
  /** Desyncs and freezes by their cause, in plain words. */
  causes: Record<'desync' | 'freeze', Record<string, number>>;
  /** What each Pokémon did, if that was asked for. */
  report?: Report;
}

export const COUNTS = ['battles', 'p1', 'p2', 'tie', 'desync', 'freeze', 'unfinished', 'turns'] as const;

export function emptyTally(): Tally {
  const causes = { desync: {}, freeze: {} };
  return { battles: 0, p1: 0, p2: 0, tie: 0, desync: 0, freeze: 0, unfinished: 0, turns: 0, causes };
}

export function countBattle(tally: Tally, result: BattleResult | null, turns: number, cause: string | null): void {
  tally.battles++;
  tally.turns += turns;
  tally[result ?? 'unfinished']++;
  if (cause && (result === 'desync' || result === 'freeze')) {
    tally.causes[result][cause] = (tally.causes[result][cause] ?? 0) + 1;
  }
}

/** Causes come out commonest first, so the sum does not depend on the order of its parts. */
export function addTallies(a: Tally, b: Tally): Tally {
  const sum = emptyTally();
  for (const count of COUNTS) sum[count] = a[count] + b[count];
  for (const kind of ['desync', 'freeze'] as const) sum.causes[kind] = addCounts(a.causes[kind], b.causes[kind]);
  const report = addReports(a.report, b.report);
  return report ? { ...sum, report } : sum;
}

export interface WinRate {
  /** Battles won by either side or tied. */
  decided: number;
  /** The share of the decided battles; null if there are none. */
  rate: number | null;
  /** The 95% Wilson score interval. */
  low: number;
  high: number;
}

const Z_95 = 1.959963984540054;

export function winRate(tally: Pick<Tally, 'p1' | 'p2' | 'tie'>, outcome: 'p1' | 'p2' | 'tie' = 'p1'): WinRate {
  checkOneOf(outcome, 'outcome', ['p1', 'p2', 'tie']);
  const decided = tally.p1 + tally.p2 + tally.tie;
  if (!decided) return { decided, rate: null, low: 0, high: 1 };
  const wins = tally[outcome];
  const rate = wins / decided;
  const centre = (wins + Z_95 ** 2 / 2) / (decided + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt(wins * (1 - rate) + Z_95 ** 2 / 4)) / (decided + Z_95 ** 2);
  return { decided, rate, low: wins ? centre - reach : 0, high: wins < decided ? centre + reach : 1 };
}
