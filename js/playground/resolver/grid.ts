// One act as a table: a row for each phase, and a column for each Pokémon concerned.
import type { FailureCategory } from '../../gen9/index.ts';
import { keyed } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import { flagWords } from '../shell/words.ts';
import type { Act, Column, Outcome, Row } from './columns.ts';

const CHECKS: readonly (readonly [FailureCategory, title: string, about: string])[] = [
  [0, 'Category 0', 'before PP is spent'],
  [1, 'Category 1', 'cancels the whole move'],
  [2, 'Category 2', 'before accuracy'],
  ['accuracy', 'Accuracy', ''],
  [3, 'Category 3', 'after accuracy'],
];
const WHOLE_MOVE_CHECKS = 2;

/** A move always shows those that are `usual`, and any act shows those in which something happened. */
const ROWS: Record<Row, { title: string; about: string; usual?: true }> = {
  before: { title: 'On the way', about: 'before or among the checks' },
  failures: { title: 'Failures', about: 'told late, with what follows', usual: true },
  damage: { title: 'Damage', about: 'applied all at once', usual: true },
  effects: { title: 'Effects', about: 'the move’s own', usual: true },
  reactions: { title: 'Reactions', about: 'to each hit', usual: true },
  aftermath: { title: 'Aftermath', about: 'faints, recoil and items', usual: true },
  endOfTurn: { title: 'End of turn', about: '' },
  switching: { title: 'Switching', about: 'and what entering sets off' },
};

/** What a check came to, read off the flag that the target ended with. */
function verdict(outcome: Outcome | undefined, check: number, span = 1): HTMLElement {
  const cell = (kind: string, text?: string): HTMLElement => html('td', { class: kind, colspan: span }, text);
  if (!outcome) return cell('idle');
  const failedAt = CHECKS.findIndex(([category]) => category === outcome.category);
  if (check === failedAt) return cell('fails', flagWords(outcome.flag));
  // A move that is only charging or waiting has met no check but the first.
  const passed = failedAt >= 0 ? check < failedAt : outcome.flag === 'success' || check === 0;
  return passed ? cell('passes', 'passes') : cell('idle');
}

function flag(outcome: Outcome | undefined): Child {
  return outcome && html('span', `flag ${outcome.category === null ? 'good' : 'bad'}`, flagWords(outcome.flag));
}

function line(title: string, about: string, cells: Child): Child {
  return html('tr', {}, html('th', { scope: 'row' }, title, about && html('small', {}, about)), cells);
}

function cell(content: Child): Child {
  return html('td', content ? {} : 'idle', content);
}

function checkLines({ columns, outcome }: Act): Child {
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
  return [
    checks,
    line(
      'Hit flag',
      '',
      columns.map((column) => cell(flag(ownOutcome(column)))),
    ),
  ];
}

function told({ blows, told }: Column, row: Row): Child {
  const amounts = row === 'damage' ? blows.map((blow) => (blow === null ? 'substitute' : `−${blow}`)).join(', ') : '';
  const sentences = told[row]?.map((text) => html(amounts ? 'small' : 'div', {}, text));
  return (amounts || sentences) && [amounts && html('strong', 'blow', amounts), sentences];
}

export function phaseGrid(act: Act): HTMLElement {
  const { kind, columns } = act;
  const phases = Object.entries(ROWS).map(([row, { title, about, usual }]) => {
    const cells = columns.map((column) => told(column, row as Row));
    const heading = kind === 'preparation' && row === 'before' ? [act.title, ''] : [title, about];
    return ((usual && kind === 'move') || cells.some(Boolean)) && line(heading[0], heading[1], cells.map(cell));
  });
  const headings = columns.map(({ player, name, role }) =>
    html(
      'th',
      { scope: 'col' },
      player ? [keyed(player, name), html('small', {}, kind === 'move' ? `${player} ${role}` : player)] : name,
    ),
  );
  return html(
    'table',
    'phases',
    html('thead', {}, html('tr', {}, html('th', { scope: 'col' }, 'Phase'), headings)),
    html('tbody', {}, kind === 'move' && checkLines(act), phases),
  );
}
