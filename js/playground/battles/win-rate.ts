import { chance, grouped, percent } from '../../core/format.ts';
import { addTallies, winRate, type Tally } from '../../gen1/index.ts';
import { card, facts, keyed, table } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import type { Form } from '../shell/form.ts';
import { wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import { convergenceChart, type Estimate } from './convergence.ts';
import { MATCH_KEYS, type BattlesKey } from './inputs.ts';
import type { BattlesApi } from './worker.ts';

const FIRST_SLICE = 10;
const FEWEST_BATTLES = 100;
const MOST_BATTLES = 1e9;
/** Each point of the chart has this many times the battles of the one before. */
const GROWTH = 1.08;
/** Milliseconds. New input waits for no more than one slice. */
const SLICE_TIME = 40;
const REDRAW_TIME = 50;

function headline(tally: Tally): HTMLElement {
  const share = (outcome: 'p1' | 'p2' | 'tie'): Child => {
    const { rate, low, high } = winRate(tally, outcome);
    if (rate === null) return '–';
    return [html('strong', outcome, chance(rate)), html('small', {}, `${percent(low)} to ${percent(high)}`)];
  };
  const entries = [
    ['p1 wins', share('p1')],
    ['p2 wins', share('p2')],
    ['Ties', share('tie')],
  ] as const;
  return facts(entries, 'headline');
}

function leftOut(tally: Tally): Child {
  const counts = Object.entries(tally.causes).flatMap(([kind, causes]) =>
    Object.entries(causes).map(([cause, count]): [string, number] => [`${kind}: ${cause}`, count]),
  );
  if (tally.unfinished) counts.push(['unfinished at the turn limit', tally.unfinished]);
  const rows = counts.map(([cause, count]) => [cause, grouped(count), chance(count / tally.battles)]);
  return rows.length > 0 && table(['Left out of the rates', 'Battles', 'Share'], rows);
}

export function winRateCard(form: Form<BattlesKey>, worker: Remote<BattlesApi>): HTMLElement {
  const summary = html('div');
  const chart = html('div', 'convergence');
  const progress = html('progress', { 'aria-label': 'Battles played', value: 0 });
  const pace = html('p', 'note pace', 'Loading the engine…');
  const causes = html('div');

  const output = form.output(
    [...MATCH_KEYS, 'battles'],
    async (values, signal, onProgress) => {
      const wanted = wholeNumber(values, 'battles', FEWEST_BATTLES, MOST_BATTLES);
      const estimates: Estimate[] = [];
      let total: Tally | undefined;
      let [played, spent, drawnAt, slice] = [0, 0, 0, FIRST_SLICE];
      while (played < wanted) {
        const { tally, time } = await worker.call(signal, 'play', values, played, Math.min(slice, wanted - played));
        total = total ? addTallies(total, tally) : tally;
        played = total.battles;
        spent += time;
        slice = Math.ceil(Math.min(played * (GROWTH - 1), (played / spent) * SLICE_TIME));

        const { rate, ...interval } = winRate(total);
        const isDue = played >= Math.floor((estimates.at(-1)?.battles ?? 0) * GROWTH) || played === wanted;
        if (rate !== null && isDue) estimates.push({ battles: played, rate, ...interval });
        if (played < wanted && performance.now() - drawnAt < REDRAW_TIME) continue;

        drawnAt = performance.now();
        const speed = spent ? ` · ${grouped(Math.round((played / spent) * 1000))} a second` : '';
        fill(pace, `${grouped(played)} battles · ${(total.turns / played).toFixed(1)} turns on average${speed}`);
        fill(summary, headline(total));
        fill(chart, convergenceChart(estimates, FIRST_SLICE, wanted));
        fill(causes, leftOut(total));
        progress.value = played / wanted;
        onProgress();
      }
    },
    summary,
    html(
      'figure',
      {},
      chart,
      html('figcaption', {}, keyed('p1', 'p1’s win rate and its 95% interval, by battles played')),
    ),
    html('div', {}, progress, pace),
    causes,
  );
  return card('Win rate', 'Of the battles that were decided, with 95% intervals.', output);
}
