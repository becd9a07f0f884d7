// A step of a story on the page: the two sides, and what was said.
import { PLAYERS, type Player } from '../../battle/types.ts';
import { healthBar, healthPlate } from '../charts/health.ts';
import { keyed } from '../shell/controls.ts';
import { classes, html, type Child } from '../shell/dom.ts';
import type { Entries, Member, StoryDraw, StoryStep } from './story.ts';

function badges({ badges }: Member): Child {
  return badges.map((text) => html('span', 'badge warn', text));
}

function side(player: Player, now: readonly Member[], earlier: readonly Member[]): HTMLElement {
  // Team preview may shorten the list, and nobody has been hurt by then.
  const before = earlier.length === now.length ? earlier : now;
  const isShown = ({ active, hp }: Member, index: number): boolean => active || (!hp && before[index].hp > 0);
  const plates = now.map(
    (member, index) =>
      isShown(member, index) && healthPlate(player, member.name, [before[index], member], badges(member)),
  );
  const party = now.map((member) =>
    html(
      'li',
      classes(member.active && 'active', !member.hp && 'fainted'),
      html('span', 'member', html('span', {}, member.name), !member.active && badges(member)),
      healthBar(member.name, [member]),
    ),
  );
  return html('div', 'side', plates, html('ul', { class: 'party', 'aria-label': `The party of ${player}` }, party));
}

/** The bars slide from where they were `before`. */
export function standingView(step: StoryStep, before = step): Child {
  return [
    html(
      'div',
      'sides',
      PLAYERS.map((player) => side(player, step.sides[player], before.sides[player])),
    ),
    step.field.length > 0 && html('p', 'note field-effects', step.field.join(' · ')),
  ];
}

function drawChip({ purpose, value, verdict }: StoryDraw): HTMLElement {
  return html('span', 'draw', html('span', 'purpose', purpose), ' ', html('b', {}, value), ` ${verdict}`);
}

/** Draws that come one after another share a line. */
export function logView(entries: Entries): HTMLElement {
  const lines: HTMLElement[] = [];
  entries.forEach((entry, index) => {
    if (typeof entry === 'string') lines.push(html('li', {}, entry));
    else if (typeof entries[index - 1] === 'object') lines.at(-1)!.append(' ', drawChip(entry));
    else lines.push(html('li', 'draws', drawChip(entry)));
  });
  return html('ol', 'log', lines);
}

export function stepHeading({ title, choices = [] }: StoryStep, note?: string): HTMLElement {
  const chosen = choices.map((choice, side) => choice !== '' && keyed(PLAYERS[side], `${PLAYERS[side]}: ${choice}`));
  return html('div', 'step-title', html('h3', {}, title), html('span', 'note', note), html('div', 'chosen', chosen));
}
