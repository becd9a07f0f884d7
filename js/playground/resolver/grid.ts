// One move as a table: a row for each phase, and a column for each Pokémon concerned.
import type { FailureCategory } from '../../gen9/index.ts';
import { keyed, words } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import type { Column, Outcome, Use } from './uses.ts';

const CHECKS: readonly (readonly [FailureCategory, title: string, about: string])[] = [
  [0, 'Category 0', 'before PP is spent'],
  [1, 'Category 1', 'cancels the whole move'],
  [2, 'Category 2', 'before accuracy'],
  ['accuracy', 'Accuracy', ''],
  [3, 'Category 3', 'after accuracy'],
];
const WHOLE_MOVE_CHECKS = 2;

/** What a check came to, read off the flag that the target ended with. */
function verdict(outcome: Outcome | undefined, check: number, span = 1): HTMLElement {
  const cell = (kind: string, text?: string): HTMLElement => html('td', { class: kind, colspan: span }, text);
  if (!outcome) return cell('idle');
  const failedAt = CHECKS.findIndex(([category]) => category === outcome.category);
  if (check === failedAt) return cell('fails', words(outcome.flag));
  // A move that is only charging or waiting has met no check but the first.
  const passed = failedAt >= 0 ? check < failedAt : outcome.flag === 'success' || check === 0;
  return passed ? cell('passes', 'passes') : cell('idle');
}

function flag(outcome: Outcome | undefined): Child {
  return outcome && html('code', `flag ${outcome.category === null ? 'good' : 'bad'}`, outcome.flag);
}

function damage({ blows, remarks }: Column): Child {
  const amounts = blows.map((blow) => (blow === null ? 'substitute' : `−${blow}`)).join(', ');
  return blows.length > 0 && [html('strong', 'blow', amounts), remarks.map((remark) => html('small', {}, remark))];
}

export function phaseGrid({ columns, outcome }: Use): HTMLElement {
  const line = (title: string, about: string, cells: Child): Child =>
    html('tr', {}, html('th', { scope: 'row' }, title, about && html('small', {}, about)), cells);
  const cell = (content: Child): Child => html('td', content ? {} : 'idle', content);
  const told = (list: 'messages' | 'effects' | 'faints'): Child =>
    columns.map((column) => cell(column[list].length > 0 && column[list].map((text) => html('div', {}, text))));

  const ownOutcome = (column: Column): Outcome | undefined =>
    column.outcome ?? (column.role === 'user' && columns.every((other) => !other.outcome) ? outcome : undefined);
  const wholeMove = outcome ?? columns[0].outcome;
  const checks = CHECKS.map(([, title, about], check) =>
    line(
      title,
      about,
      check < WHOLE_MOVE_CHECKS
        ? verdict(wholeMove, check, columns.length)
        : columns.map((column) => verdict(ownOutcome(column), check)),
    ),
  );
  const headings = columns.map(({ player, name, role }) =>
    html('th', { scope: 'col' }, keyed(player, name), html('small', {}, `${player} ${role}`)),
  );
  return html(
    'table',
    'phases',
    html('thead', {}, html('tr', {}, html('th', { scope: 'col' }, 'Phase'), headings)),
    html(
      'tbody',
      {},
      checks,
      line(
        'Hit flag',
        '',
        columns.map((column) => cell(flag(ownOutcome(column)))),
      ),
      line('Failure messages', '', told('messages')),
      line(
        'Damage',
        'applied all at once',
        columns.map((column) => cell(damage(column))),
      ),
      line('Effects', 'then reactions', told('effects')),
      line('Faints', 'and what follows', told('faints')),
    ),
  );
}
