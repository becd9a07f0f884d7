import { PRESETS } from '../../gen9/index.ts';
import { healthPlate } from '../charts/health.ts';
import { button, card, keyed, scroller } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form, type Values } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { CASES } from './cases.ts';
import { phaseGrid } from './grid.ts';
import { LUCKS, SETUP_KEYS, type ResolverKey } from './inputs.ts';
import type { Resolution } from './play.ts';
import type { Use } from './uses.ts';
import type { ResolverApi } from './worker.ts';

const EXAMPLES: Record<string, Values<ResolverKey>> = Object.fromEntries(
  Object.entries(CASES).map(([id, { p1, p2, turns, luck = 'calm' }]) => [
    id,
    { case: id, p1, p2, turns, rules: 'reborn', luck, seed: '1', move: '' },
  ]),
);

const TITLES = Object.entries(CASES).map(([id, { title }]) => [id, title] as const);

function fieldView({ field }: Use): Child {
  const side = (player: string): Child =>
    field.map(({ name, history, ...standing }) => standing.player === player && healthPlate(player, name, history));
  return [html('div', 'side', side('p1')), html('div', 'side', side('p2'))];
}

function logView({ lines }: Resolution, use?: Use): HTMLElement {
  const items = lines.map(({ text, type }, index) => {
    const isShown = use && index >= use.span[0] && index <= use.span[1];
    return text !== '' && html('li', { 'data-type': type, class: isShown && 'marked' }, text);
  });
  return html('ol', 'log', items);
}

function setupCard(fields: Fields<ResolverKey>): HTMLElement {
  return card(
    'Change it',
    null,
    html('div', 'row pastes', fields.paste('p1', 'Team p1', 10), fields.paste('p2', 'Team p2', 10)),
    fields.paste('turns', 'Turns, one a line: p1’s choices / p2’s choices', 3),
    html(
      'p',
      'note',
      'A choice is a move’s name, or “switch 3”. After a move, 1 or 2 aims at a foe and -1 or -2 at an ally.',
    ),
    row(fields.menu('rules', 'Rules', PRESETS), fields.text('seed', 'Seed')),
    fields.menu('luck', 'Luck', LUCKS),
  );
}

export function resolverTab(): TabContent {
  const form = new Form<ResolverKey>({ key: 'case', all: EXAMPLES });
  const worker = new Remote<ResolverApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const about = html('p', 'callout');
  const moves = html(
    'div',
    { class: 'moves', role: 'group', 'aria-label': 'The moves, in order' },
    'Loading the engine…',
  );
  const field = html('div', 'sides');
  const grid = scroller('Phases by targets', 'wide');
  const log = scroller('The whole log', 'tall');
  let resolution: Resolution = { uses: [], lines: [] };
  let chips: HTMLElement[] = [];

  const shown = (): Use | undefined => {
    const { uses } = resolution;
    return (
      uses[Number(form.values.move) - 1] ?? uses.findLast(({ user }) => user.player === 'p1' && !user.member) ?? uses[0]
    );
  };
  const draw = (): void => {
    const use = shown();
    chips.forEach((chip, index) => (chip.ariaPressed = String(resolution.uses[index] === use)));
    fill(field, use && fieldView(use));
    fill(grid, use ? phaseGrid(use) : html('p', 'empty', 'No move was used.'));
    fill(log, logView(resolution, use));
  };
  const listMoves = (): void => {
    const { uses } = resolution;
    chips = uses.map(({ user, move }, index) =>
      button([keyed(user.player, user.name), html('b', {}, move)], () =>
        shown() === uses[index] ? draw() : form.edit({ move: String(index + 1) }),
      ),
    );
    const turn = (number: number): Child =>
      html(
        'div',
        'turn',
        html('span', 'note', `Turn ${number}`),
        chips.filter((_, index) => uses[index].turn === number),
      );
    fill(moves, [...new Set(uses.map((use) => use.turn))].map(turn));
  };
  form.watch('move', draw);

  const output = form.output(
    [...SETUP_KEYS, 'case'],
    async (values, signal) => {
      const isAsWritten = (['p1', 'p2', 'turns', 'luck'] as const).every(
        (key) => values[key] === EXAMPLES[values.case][key],
      );
      fill(about, CASES[values.case].about).hidden = !isAsWritten;
      resolution = await worker.call(signal, 'play', values);
      listMoves();
      draw();
    },
    moves,
    field,
    grid,
    html('details', {}, html('summary', {}, 'The whole log'), log),
  );
  const answer = card('Phases by targets', 'Pick a move to see it resolve, and again to replay it.', output);
  const fields = new Fields(form);
  const source = 'The cases of Pokémon Reborn’s article on move execution.';
  const picker = card('A doubles turn', source, fields.menu('case', 'Case', TITLES), about);
  return { form, content: html('div', 'columns sidebar', picker, answer, setupCard(fields)) };
}
