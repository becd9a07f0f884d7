// Plays the battles of a win rate on every core.
import { REPORT_BATTLES } from '../../battle/playouts.ts';
import { addTallies, emptyTally, type Tally } from '../../battle/tally.ts';
import { shareOut } from '../shell/crew.ts';
import type { Remote } from '../shell/remote.ts';
import type { Contest } from './inputs.ts';
import type { BattlesApi } from './worker.ts';

/** The total grows by at most this share at a time, so that its chart is smooth. */
export const GROWTH = 0.08;
/** Milliseconds. New input waits for no more than one slice. */
const SLICE_TIME = 40;

/** `onTotal` is told the tally so far after each slice. */
export async function playContest(
  crew: readonly Remote<BattlesApi>[],
  contest: Contest,
  battles: number,
  signal: AbortSignal,
  onTotal: (total: Tally) => void,
): Promise<void> {
  let total = emptyTally();
  let [next, spent] = [0, 0];
  await shareOut(crew, signal, async (worker, stop) => {
    const first = next;
    const affordable = Math.min(total.battles * GROWTH, (total.battles / spent) * SLICE_TIME) || 0;
    // A slice is all in the report or all out of it.
    next = Math.min(
      first + Math.max(1, Math.floor(affordable)),
      battles,
      first < REPORT_BATTLES ? REPORT_BATTLES : Infinity,
    );
    if (next === first) return false;
    const { tally, time } = await worker.call(stop, 'play', contest, first, next - first);
    total = addTallies(total, tally);
    spent += time;
    onTotal(total);
    return true;
  });
}
