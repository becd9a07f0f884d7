import { totalOf, type Counts } from '../../battle/report.ts';
import { percent } from '../../core/format.ts';
import { keyed } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';

const MOST_PARTS = 4;

/** A bar that is `share` full. The figure that it stands for goes beside it. */
export function bar(share: number): HTMLElement {
  return html(
    'span',
    { class: 'bar-track', 'aria-hidden': 'true' },
    html('span', { style: { width: percent(Math.min(share, 1)) } }),
  );
}

/** One bar cut into the largest of `counts`, with their names below. */
export function shareBar(counts: Counts): Child {
  const total = totalOf(counts);
  const parts = Object.entries(counts)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_PARTS);
  const segments = parts.map(([, count], index) =>
    html('span', { class: `part-${index}`, style: { width: percent(count / total) } }),
  );
  const names = parts.map(([name, count], index) => keyed(`part-${index}`, `${name} ${percent(count / total, 0)}`));
  return html(
    'div',
    'shares',
    html('span', { class: 'bar-track', 'aria-hidden': 'true' }, segments),
    html('p', {}, names),
  );
}
