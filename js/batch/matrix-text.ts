import { COUNTS, type WinRate } from '../battle/tally.ts';
import { percent, table } from '../core/format.ts';
import type { MatrixResult } from './matrix.ts';

/** One row for each cell. Rates are shares from 0 to 1. */
export function matrixCsv({ cells }: MatrixResult): string {
  const rows = cells.map((cell) => {
    const { rate, low, high } = cell.winRate;
    const shares = [rate, low, high].map((share) => (rate === null ? '' : share!.toFixed(6)));
    return [csvText(cell.team), csvText(cell.opponent), ...COUNTS.map((count) => cell[count]), ...shares];
  });
  return [['team', 'opponent', ...COUNTS, 'win_rate', 'low', 'high'], ...rows].map((row) => row.join(',')).join('\n');
}

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d/iu;

function csvText(name: string): string {
  const text = NOT_TEXT.test(name) ? `'${name}` : name;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A grid of the row team's win rate as p1, with its 95% interval. */
export function matrixTable({ teams, against, cells }: MatrixResult): string {
  const opponents = cells.length / teams.length;
  const plain = (name: string): string => name.replace(/\p{Cc}/gu, ' ');
  const hasOverall = against?.length !== 1;
  const rows = teams.map(({ name, winRate }, row) => {
    const own = cells.slice(row * opponents, (row + 1) * opponents).map((cell) => interval(cell.winRate));
    return [
      `${row + 1}. ${plain(name)}`,
      ...(against ? own : own.toSpliced(row, 0, '-')),
      ...(hasOverall ? [interval(winRate)] : []),
    ];
  });
  const columns = against?.map(plain) ?? teams.map((_, column) => column + 1);
  return table([['', ...columns.map((column) => `vs ${column}`), ...(hasOverall ? ['overall'] : [])], ...rows]);
}

function interval({ rate, low, high }: WinRate): string {
  return rate === null ? 'none' : `${percent(rate, 1)} (${(low * 100).toFixed(1)}-${(high * 100).toFixed(1)})`;
}
