import { percent } from '../../core/format.ts';
import type { WeighedChoice } from '../../search/types.ts';
import { table } from '../shell/controls.ts';
import { html } from '../shell/dom.ts';
import { bar } from './bars.ts';

const MOST_CHOICES = 5;

/** The heaviest choices, each in words. `made` is listed and marked, however light it is. */
export function adviceTable(choices: readonly WeighedChoice[], made?: string): HTMLElement {
  const rows = choices
    .filter(({ choice }, index) => index < MOST_CHOICES || choice === made)
    .map(({ choice, weight, value }) => [
      [choice, choice === made && html('span', 'badge played', 'played')],
      html('span', 'weight', bar(weight), percent(weight, 0)),
      percent(value, 0),
    ]);
  return html('div', 'advice', table(['Choice', 'How often', 'Chance to win'], rows));
}
