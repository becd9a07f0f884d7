import { chance, table } from '../core/format.ts';

export interface Series {
  name: string;
  /** The probability of each whole number. */
  chances: ReadonlyMap<number, number>;
}

const MOST_ROWS = 16;
const BAR_COLUMNS = 45;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** Adds up probabilities by a whole number, such as the HP of each outcome. */
export function distribution<T extends { p: number }>(
  items: Iterable<T>,
  of: (item: T) => number,
): Map<number, number> {
  const chances = new Map<number, number>();
  for (const item of items) chances.set(of(item), (chances.get(of(item)) ?? 0) + item.p);
  return chances;
}

/** Bars for one or more distributions side by side, on one scale. Empty ranges are left out, and 0 stands alone. */
export function histogram(heading: string, series: readonly Series[]): string {
  const values = [...new Set(series.flatMap(({ chances }) => [...chances.keys()]))].sort((a, b) => a - b);
  let bins = binsOf(values, 1);
  for (let width = 2; bins.length > MOST_ROWS; width++) bins = binsOf(values, width);
  const sums = bins.map((bin) => series.map(({ chances }) => bin.reduce((sum, v) => sum + (chances.get(v) ?? 0), 0)));
  const scale = Math.floor(BAR_COLUMNS / series.length) / Math.max(...sums.flat());
  const rows = bins.map((bin, row) => [
    bin.length > 1 ? `${bin[0]}-${bin.at(-1)}` : String(bin[0]),
    ...sums[row].flatMap((p) => [p ? chance(p) : '-', bar(p * scale)]),
  ]);
  return table([[heading, ...series.flatMap(({ name }) => ['', name])], ...rows], `r${'rl'.repeat(series.length)}`);
}

function binsOf(values: readonly number[], width: number): number[][] {
  const bins: number[][] = [];
  for (const value of values) {
    const last = bins.at(-1);
    if (last?.[0] && value < last[0] + width) last.push(value);
    else bins.push([value]);
  }
  return bins;
}

function bar(columns: number): string {
  const eighths = Math.round(columns * 8);
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
