// How both generations' `damage` word the chances of a knockout within 1, 2, … uses.
import { chance, table } from '../core/format.ts';

/** The lines stop after the first chance that is this sure. */
const SURE = 0.99995;

export function knockoutLines(chances: readonly number[]): string {
  const rows = chances.flatMap((p, index) =>
    p && !(chances[index - 1] >= SURE) ? [[`Knockout within ${uses(index + 1)}`, chance(p)]] : [],
  );
  return rows.length ? table(rows) : `No knockout within ${uses(chances.length)}`;
}

function uses(count: number): string {
  return count === 1 ? '1 use' : `${count} uses`;
}

/** The fewest uses that more likely than not knock out, or else the most that were asked about. */
export function likelyKnockout(chances: readonly number[]): string {
  const likely = chances.findIndex((p) => p >= 0.5) + 1 || chances.length;
  return `${chance(chances[likely - 1], 1)} in ${likely}`;
}
