import { winRate, type Tally } from '../../battle/tally.ts';
import { chance, grouped, percent } from '../../core/format.ts';
import { card, facts, keyed, table } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import type { Form, Values } from '../shell/form.ts';
import { wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import { assumedView } from './assumed.ts';
import { GROWTH, playContest } from './contest.ts';
import { convergenceChart, type Estimate } from './convergence.ts';
import { CONTEST_KEYS, type BattlesKey } from './inputs.ts';
import { reportView } from './report.ts';
import type { BattlesApi } from './worker.ts';

const FIRST_CHARTED = 10;
const FEWEST_BATTLES = 20;
const MOST_BATTLES = 1e9;
/** Milliseconds. */
const REDRAW_TIME = 80;

/** Each takes some seconds. */
export function usualBattles(policy: string): number {
  return policy === 'search' ? 400 : 100_000;
}

function battlesWanted(values: Values<BattlesKey>): number {
  return values.battles.trim()
    ? wholeNumber(values, 'battles', FEWEST_BATTLES, MOST_BATTLES)
    : usualBattles(values.policy);
}

function headline(tally: Tally): HTMLElement {
  const share = (outcome: 'p1' | 'p2' | 'tie'): Child => {
    const { rate, low, high } = winRate(tally, outcome);
    if (rate === null) return '–';
    return [html('strong', outcome, chance(rate, 1)), html('small', {}, `${percent(low, 1)} to ${percent(high, 1)}`)];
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
    Object.entries(causes).map(([cause, count]): [string, number] => [`A ${kind}: ${cause}`, count]),
  );
  if (tally.unfinished) counts.push(['Unfinished at the turn limit', tally.unfinished]);
  const rows = counts.map(([cause, count]) => [cause, grouped(count), chance(count / tally.battles)]);
  return rows.length > 0 && table(['Left out of the rates', 'Battles', 'Share'], rows);
}

/** The card of the win rate, and that of the report, which the same battles fill. */
export function winRateCards(form: Form<BattlesKey>, crew: readonly Remote<BattlesApi>[]): [HTMLElement, HTMLElement] {
  const [summary, causes, assumed] = [html('div'), html('div'), html('div')];
  const chart = html('div', 'convergence');
  const progress = html('progress', { 'aria-label': 'Battles played', value: 0 });
  const pace = html('p', 'note pace');
  const report = html('div', 'stack follower');

  const work = async (values: Values<BattlesKey>, signal: AbortSignal, onProgress: () => void): Promise<void> => {
    const wanted = battlesWanted(values);
    const assumptions = await crew[0].call(signal, 'assumptions', values);
    const estimates: Estimate[] = [];
    const began = performance.now();
    let [drawnAt, reported] = [0, 0];
    await playContest(crew, values, wanted, signal, (total) => {
      const { battles } = total;
      const { rate, ...interval } = winRate(total);
      const isDue = battles >= Math.max(FIRST_CHARTED, (estimates.at(-1)?.battles ?? 0) * (1 + GROWTH / 2));
      if (rate !== null && (isDue || battles === wanted)) estimates.push({ battles, rate, ...interval });
      if (battles < wanted && performance.now() - drawnAt < REDRAW_TIME) return;

      if (!drawnAt) fill(assumed, assumedView(assumptions, values.policy));
      drawnAt = performance.now();
      const speed = grouped(Math.round((battles / (drawnAt - began)) * 1000));
      const cores = crew.length > 1 ? ` on ${crew.length} cores` : '';
      fill(
        pace,
        `${grouped(battles)} battles · ${(total.turns / battles).toFixed(1)} turns on average · ${speed} a second${cores}`,
      );
      fill(summary, headline(total));
      fill(chart, convergenceChart(estimates, FIRST_CHARTED, wanted));
      fill(causes, leftOut(total));
      if (total.report!.battles > reported)
        fill(report, reportView(total.report!, Boolean(assumptions.settings.teamPreview)));
      reported = total.report!.battles;
      progress.value = battles / wanted;
      onProgress();
    });
  };
  const caption = html('figcaption', {}, keyed('p1', 'p1’s win rate and its 95% interval, by battles played'));
  const parts = [summary, html('figure', {}, chart, caption), html('div', {}, progress, pace), causes, assumed];
  return [
    card(
      'Win rate',
      'Of the battles that were decided, with 95% intervals.',
      form.output([...CONTEST_KEYS, 'battles'], work, parts),
    ),
    card('Each Pokémon', 'What it did in those battles, when it was brought.', report),
  ];
}
