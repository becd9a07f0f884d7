import type { Battle } from '../battle/battle.ts';
import type { Player } from '../battle/types.ts';
import { chance, percent, table } from '../core/format.ts';
import type { SearchResult, WeighedChoice } from '../search/types.ts';

/** All of a single battle's choices fit. Those of doubles and team preview are cut to the best. */
const MOST_CHOICES = 13;
const MOST_REPLIES = 5;
const LEAST_REPLY = 0.02;

export interface NamedChoice extends WeighedChoice {
  name: string;
}

export interface Advice extends Omit<SearchResult, 'choices' | 'replies'> {
  player: Player;
  choices: NamedChoice[];
  replies: NamedChoice[];
}

const foeOf = (player: Player): Player => (player === 'p1' ? 'p2' : 'p1');

export function nameChoices(battle: Battle, player: Player, result: SearchResult): Advice {
  const named = (side: Player, choices: WeighedChoice[]): NamedChoice[] =>
    choices.map((entry) => ({ name: battle.describe(side, entry.choice), ...entry }));
  return { player, ...result, choices: named(player, result.choices), replies: named(foeOf(player), result.replies) };
}

const indented = (rows: string[][], align: string): string => table(rows, align).replace(/^/gm, '  ');

export function adviceText({ player, value, choices, replies }: Advice): string {
  const rows = choices
    .slice(0, MOST_CHOICES)
    .map(({ name, choice, weight, value: own }) => [
      weight < 0.005 ? '-' : percent(weight, 0),
      chance(own, 1),
      name,
      choice,
    ]);
  const others = choices.length - rows.length;
  const likely = replies.filter(({ weight }) => weight >= LEAST_REPLY).slice(0, MOST_REPLIES);
  return [
    `${player}'s chance to win: ${chance(value, 1)}`,
    indented([['Play', 'Wins', 'Choice', 'As typed'], ...rows], 'rrll') + (others ? `\n  and ${others} more` : ''),
    replies.length > 1 &&
      `${foeOf(player)} is likely to:\n${indented(
        likely.map(({ name, weight }) => [percent(weight, 0), name]),
        'rl',
      )}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
