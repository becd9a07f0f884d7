import { PLAYERS } from '../../battle/types.ts';
import { percent } from '../../core/format.ts';
import type { Decision } from '../../showdown/log/review.ts';
import { adviceTable } from '../charts/advice.ts';
import { button, keyed } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import { sentence } from '../shell/output.ts';
import type { Judged, Summary } from './worker.ts';

const MOST_MISTAKES = 5;
/** Less than this is within the noise of a search. */
const LEAST_COST = 0.03;

const points = (cost: number): string => `${Math.round(cost * 100)} points`;

function decisionView(
  { player, value, choices, made, cost }: Decision,
  { names }: Summary,
  field: string[][],
): HTMLElement {
  const side = PLAYERS.indexOf(player);
  const verdict = !made
    ? 'The replay does not show what was chosen.'
    : cost < LEAST_COST
      ? `Played ${made.words}, which is about as good as any.`
      : `Played ${made.words}, which cost ${points(cost)}.`;
  return html(
    'div',
    'stack decision',
    html('h3', {}, keyed(player, `${names[side]}: ${field[side].join(' and ')}`)),
    html('p', {}, `${verdict} As this player could see it, the chance to win was ${percent(value, 0)}.`),
    adviceTable(
      choices.map(({ words, weight, value }) => ({ choice: words, weight, value })),
      made?.words,
    ),
  );
}

export function turnView(judged: Judged | undefined, summary: Summary): Child {
  if (!judged) return html('p', 'empty', 'This turn has not been searched yet.');
  if ('problem' in judged) return html('p', 'callout', sentence(judged.problem));
  return html(
    'div',
    'columns',
    judged.decisions.map((decision) => decisionView(decision, summary, judged.field)),
  );
}

/** `go` is given a turn's number. */
export function mistakesView(
  turns: readonly (Judged | undefined)[],
  { names }: Summary,
  go: (turn: number) => void,
): Child {
  const mistakes = turns
    .flatMap((judged) =>
      judged && 'decisions' in judged ? judged.decisions.map((decision) => ({ ...decision, turn: judged.turn })) : [],
    )
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_MISTAKES);
  const items = mistakes.map(({ turn, player, made, choices, cost }) =>
    html(
      'li',
      {},
      button(`Turn ${turn}`, () => go(turn)),
      html(
        'span',
        {},
        keyed(player, names[PLAYERS.indexOf(player)]),
        ` lost ${points(cost)} with “${made!.words}”. Better was “${choices[0].words}”.`,
      ),
    ),
  );
  return items.length > 0 && [html('h3', {}, 'The choices that cost most'), html('ol', 'mistakes', items)];
}

export function summaryView({ format, names, turns }: Summary): Child {
  return [
    html('strong', {}, keyed('p1', names[0])),
    ' against ',
    html('strong', {}, keyed('p2', names[1])),
    `, ${format}, ${turns} turns`,
  ];
}

export function assumedView({ assumed, isGuessed }: Summary): Child {
  const guess =
    'No sets were given, so what the replay does not show is guessed from Random Battle’s sets. That is rough: ' +
    'paste real sets for the format to do better.';
  return isGuessed ? html('p', 'callout', guess) : html('p', 'note assumed', assumed.map(sentence).join(' '));
}
