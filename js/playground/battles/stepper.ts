import { healthBar, healthPlate } from '../charts/health.ts';
import { button, card, playButton, words } from '../shell/controls.ts';
import { classes, fill, html, type Child } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import { typedNumber, wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import { MATCH_KEYS, type BattlesKey } from './inputs.ts';
import type { Member, StoryDraw, StoryStep } from './story.ts';
import type { BattlesApi } from './worker.ts';

const PLAY_INTERVAL = 1600;

function side(player: 'p1' | 'p2', now: readonly Member[], before: readonly Member[]): HTMLElement {
  const badge = ({ hp, status }: Member): Child => hp > 0 && status !== '' && html('span', 'badge warn', status);
  const isShown = ({ active, hp }: Member, index: number): boolean => active || (!hp && before[index].hp > 0);
  const plates = now.map(
    (member, index) =>
      isShown(member, index) && healthPlate(player, member.name, [before[index], member], badge(member)),
  );
  const party = now.map((member) =>
    html(
      'li',
      classes(member.active && 'active', !member.hp && 'fainted'),
      html('span', 'member', html('span', {}, member.name), badge(member)),
      healthBar(member.name, [member]),
    ),
  );
  return html('div', 'side', plates, html('ul', { class: 'party', 'aria-label': `The party of ${player}` }, party));
}

function drawChip({ value, range, threshold, purpose }: StoryDraw): HTMLElement {
  return html(
    'span',
    'draw',
    html('b', {}, value),
    range && ` of ${range},`,
    ' ',
    words(purpose),
    threshold !== undefined && ` (needs < ${threshold})`,
  );
}

/** Draws that come one after another share a line. */
function log({ entries }: StoryStep): HTMLElement {
  const lines: HTMLElement[] = [];
  entries.forEach((entry, index) => {
    if (typeof entry === 'string') lines.push(html('li', {}, entry));
    else if (typeof entries[index - 1] === 'object') lines.at(-1)!.append(' ', drawChip(entry));
    else lines.push(html('li', 'draws', drawChip(entry)));
  });
  return html('ol', 'log', lines);
}

export function stepperCard(form: Form<BattlesKey>, worker: Remote<BattlesApi>): HTMLElement {
  let story: StoryStep[] = [];
  const shown = (): number => Math.min(Math.max(Number(typedNumber(form.values.step)) || 0, 0), story.length - 1);
  const go = (step: number): void => {
    if (step >= 0 && step < story.length) form.edit({ step: String(step) });
  };

  const previous = button('Previous', () => go(shown() - 1));
  const next = button('Next', () => go(shown() + 1), { class: 'primary' });
  const play = playButton('Play', PLAY_INTERVAL, () => {
    go((shown() + 1) % story.length);
    if (shown() === story.length - 1) play.pause();
  });
  const slider = html('input', { type: 'range', 'aria-label': 'Step', oninput: () => go(slider.valueAsNumber) });
  const sides = html('div', 'sides');
  const heading = html('div', 'step-title');
  const lines = html('div', 'story');

  const draw = (): void => {
    const index = shown();
    const step = story[index];
    if (!step) return;
    const before = story[index - 1] ?? step;
    previous.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === story.length - 1);
    Object.assign(slider, { max: story.length - 1, value: index, ariaValueText: step.title });
    fill(sides, side('p1', step.sides.p1, before.sides.p1), side('p2', step.sides.p2, before.sides.p2));
    const choices = step.choices?.map((choice, player) => choice && html('code', `keyed p${player + 1}`, choice));
    fill(heading, html('h3', {}, step.title), choices, html('span', 'note', `step ${index} of ${story.length - 1}`));
    fill(lines, log(step));
  };
  form.watch('step', draw);

  const output = form.output(
    [...MATCH_KEYS, 'battle'],
    async (values, signal) => {
      story = await worker.call(signal, 'tell', values, wholeNumber(values, 'battle', 1) - 1);
      draw();
    },
    html('div', 'columns', sides, html('div', { class: 'telling', 'aria-live': 'polite' }, heading, lines)),
  );
  const controls = html(
    'div',
    'toolbar',
    new Fields(form).number('battle', 'Battle number'),
    html('div', 'buttons', previous, next, play.element),
    slider,
  );
  return card('One battle', 'Any of the battles above, with each random number and what it decided.', controls, output);
}
