import { healthPlate } from '../charts/health.ts';
import { PRESET_LABELS } from '../match/inputs.ts';
import { button, card, keyed, scroller } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form, type Values } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { CASES } from './cases.ts';
import type { Act } from './columns.ts';
import { phaseGrid } from './grid.ts';
import { LUCK_NOTES, LUCKS, PRESET_NOTES, SETUP_KEYS, type ResolverKey } from './inputs.ts';
import type { Resolution } from './play.ts';
import type { ResolverApi } from './worker.ts';

const EXAMPLES: Record<string, Values<ResolverKey>> = Object.fromEntries(
  Object.entries(CASES).map(([id, { p1, p2, turns, luck = 'calm' }]) => [
    id,
    { case: id, p1, p2, turns, rules: 'reborn', luck, seed: '1', move: '' },
  ]),
);

const TITLES = Object.entries(CASES).map(
  ([id, { title, disputed }]) => [id, `${title}${disputed ? ' (disputed)' : ''}`] as const,
);

function fieldView({ field }: Act): Child {
  const side = (player: string): Child =>
    field.map(
      ({ name, history, movement, ...standing }) =>
        standing.player === player &&
        healthPlate(player, name, history, movement && html('span', 'badge warn', movement)),
    );
  return [html('div', 'side', side('p1')), html('div', 'side', side('p2'))];
}

function logView({ lines }: Resolution, act?: Act): HTMLElement {
  const items = lines.map(({ text, type }, index) => {
    const isShown = act && index >= act.span[0] && index <= act.span[1];
    return text !== '' && html('li', { 'data-type': type, class: isShown && 'marked' }, text);
  });
  return html('ol', 'log', items);
}

function disputesView({ disputes }: Resolution): Child {
  if (!disputes.length) return html('p', 'note', 'All three agree on these turns.');
  return disputes.map(({ rules, instead, without }) =>
    html(
      'p',
      'note dispute',
      html('b', {}, `${PRESET_LABELS[rules]} differs: `),
      instead ?? `it leaves out “${without}”`,
      '.',
    ),
  );
}

/** A line that explains whatever a menu says. */
function noteOn(form: Form<ResolverKey>, key: ResolverKey, notes: Record<string, string>): HTMLElement {
  const note = html('p', 'note');
  form.watch(key, (value) => fill(note, Object.hasOwn(notes, value) && notes[value]));
  return note;
}

function setupCard(form: Form<ResolverKey>, fields: Fields<ResolverKey>): HTMLElement {
  return card(
    'Change it',
    null,
    html('div', 'row pastes', fields.paste('p1', 'Team p1', 9), fields.paste('p2', 'Team p2', 9)),
    fields.lines('turns', 'Turns, one a line: p1’s choices / p2’s choices', 4),
    html(
      'p',
      'note',
      'A choice is written as “Protect”, “Dragon Claw at Snorlax”, “Pollen Puff at ally Blissey”, “Earthquake (Tera)” or “switch to Mew”.',
    ),
    row(fields.menu('luck', 'Luck', LUCKS), fields.text('seed', 'Seed')),
    noteOn(form, 'luck', LUCK_NOTES),
  );
}

export function resolverTab(): TabContent {
  const form = new Form<ResolverKey>({ key: 'case', all: EXAMPLES, kept: ['rules'], outdated: { move: ['turns'] } });
  const worker = new Remote<ResolverApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const about = html('p', 'callout');
  const disputes = html('div', 'stack');
  const moves = html('div', { class: 'moves', role: 'group', 'aria-label': 'What happened, in order' });
  const field = html('div', 'sides');
  const grid = scroller('Phases by targets', 'wide');
  const log = scroller('The whole log', 'tall');
  let resolution: Resolution = { acts: [], lines: [], disputes: [] };
  let chips: HTMLElement[] = [];

  const shown = (): Act | undefined => {
    const { acts } = resolution;
    return (
      acts[Number(form.values.move) - 1] ??
      acts.findLast(({ user }) => user?.player === 'p1' && !user.member) ??
      acts.at(-1)
    );
  };
  const draw = (): void => {
    const act = shown();
    chips.forEach((chip, index) => (chip.ariaPressed = String(resolution.acts[index] === act)));
    fill(field, act && fieldView(act));
    fill(grid, act && phaseGrid(act));
    fill(log, logView(resolution, act));
  };
  const listActs = (): void => {
    const { acts } = resolution;
    chips = acts.map(({ user, title }, index) =>
      button([user && keyed(user.player, user.name), html('b', {}, title)], () =>
        shown() === acts[index] ? draw() : form.edit({ move: String(index + 1) }),
      ),
    );
    const turn = (number: number): Child =>
      html(
        'div',
        'turn',
        html('span', 'note', number ? `Turn ${number}` : 'Start'),
        html(
          'div',
          {},
          chips.filter((_, index) => acts[index].turn === number),
        ),
      );
    fill(moves, [...new Set(acts.map((act) => act.turn))].map(turn));
  };
  form.watch('move', draw);

  const output = form.output(
    [...SETUP_KEYS, 'case'],
    async (values, signal) => {
      const isAsWritten = (['p1', 'p2', 'turns', 'luck'] as const).every(
        (key) => values[key] === EXAMPLES[values.case][key],
      );
      fill(about, CASES[values.case].about).hidden = !isAsWritten;
      fill(disputes);
      resolution = await worker.call(signal, 'play', values);
      fill(disputes, disputesView(resolution));
      listActs();
      draw();
    },
    moves,
    field,
    grid,
    html('details', {}, html('summary', {}, 'The whole log'), log),
  );
  const fields = new Fields(form);
  const picker = card(
    'A doubles turn',
    'The cases of Pokémon Reborn’s article on move execution, and some on which the sources disagree.',
    fields.menu('case', 'Case', TITLES),
    about,
    fields.menu('rules', 'Rules', PRESET_LABELS),
    noteOn(form, 'rules', PRESET_NOTES),
    disputes,
  );
  const answer = card('Phases by targets', 'Pick a move to see it resolve, and again to replay it.', output);
  return { form, content: html('div', 'columns sidebar', picker, answer, setupCard(form, fields)) };
}
