// The inputs of the Odds tab. Each game shows only those that it has.
import * as gen1 from '../../gen1/names.generated.ts';
import * as gen9 from '../../gen9/data/names.generated.ts';
import { card } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import { STATUS_WORDS } from '../shell/words.ts';
import { GAMES, keyOf, STAGE_LABELS, STAGES, TERRAINS, TITLES, WEATHERS, type Role, type Stage } from './inputs.ts';

const STAGE_MENU = Array.from({ length: 13 }, (_, index) => 6 - index).map(
  (stage) => [String(stage), stage > 0 ? `+${stage}` : String(stage)] as const,
);
const STATUSES = [
  ['', 'Healthy'] as const,
  ...Object.entries(STATUS_WORDS).map(([id, word]) => [id, word[0].toUpperCase() + word.slice(1)] as const),
];
const TERA_TYPES = [['', 'No'] as const, ...gen9.TYPE_NAMES.filter((name) => /^\w/.test(name))];

export function attackCard(form: Form<string>): HTMLElement {
  const fields = new Fields(form);
  const when = <E extends HTMLElement>(isShown: (game: string) => boolean, element: E): E => {
    form.watch('game', (game) => (element.hidden = !isShown(game)));
    return element;
  };
  const isOld = (game: string): boolean => game === 'gen1';
  const isNew = (game: string): boolean => game !== 'gen1';
  const named = (key: string, label: string, kind: 'SPECIES_NAMES' | 'MOVE_NAMES'): HTMLElement =>
    fields.name(key, label, () => (isOld(form.values.game) ? gen1 : gen9)[kind]);

  const stages = (role: Role): Child => {
    const menus = Object.entries(STAGE_LABELS).map(([stage, label]) =>
      when(
        (game) => STAGES[isOld(game) ? 1 : 9].includes(stage as Stage),
        fields.menu(keyOf(role, stage as Stage), label, STAGE_MENU),
      ),
    );
    return html('div', 'stages', menus);
  };
  const pokemon = (role: Role, title: string, beside: Child, ...extras: Child[]): Child => {
    const level = fields.number(keyOf(role, 'level'), 'Level');
    const evs = fields.text(keyOf(role, 'evs'), 'EVs');
    form.watch('game', (game) => {
      level.querySelector('input')!.placeholder = game === 'champions' ? '50' : '100';
      evs.querySelector('input')!.placeholder =
        game === 'champions' ? 'none; write 32 HP / 2 Def' : 'none; write 252 HP / 4 Def';
      evs.querySelector('label')!.textContent = game === 'champions' ? 'Stat points' : 'EVs';
    });
    const set = [
      row(
        fields.name(keyOf(role, 'item'), 'Item', () => gen9.ITEM_NAMES),
        fields.name(keyOf(role, 'ability'), 'Ability', () => gen9.ABILITY_NAMES, { placeholder: 'its first' }),
      ),
      evs,
      html(
        'div',
        'row tight',
        fields.name(keyOf(role, 'nature'), 'Nature', () => Object.keys(gen9.NATURES), { placeholder: 'Serious' }),
        when((game) => game === 'gen9', fields.menu(keyOf(role, 'tera'), 'Terastallized', TERA_TYPES)),
      ),
    ];
    return html(
      'fieldset',
      {},
      html('legend', {}, title),
      row(named(role, 'Species', 'SPECIES_NAMES'), beside),
      when(isNew, html('div', 'stack', set)),
      html(
        'div',
        'row tight',
        level,
        fields.number(keyOf(role, 'hp'), 'HP', { placeholder: 'full' }),
        fields.menu(keyOf(role, 'status'), 'Status', STATUSES),
      ),
      stages(role),
      html('div', 'buttons', extras),
    );
  };
  return card(
    'One attack',
    when(isOld, html('span', {}, 'Both have the best DVs and stat experience.')),
    fields.menu('example', 'Example', TITLES),
    fields.menu('game', 'Game', GAMES),
    pokemon(
      'attacker',
      'Attacker',
      named('move', 'Move', 'MOVE_NAMES'),
      when(isOld, fields.checkbox('focusEnergy', 'Focus Energy')),
    ),
    pokemon(
      'defender',
      'Defender',
      null,
      fields.checkbox('reflect', 'Reflect'),
      fields.checkbox('lightScreen', 'Light Screen'),
    ),
    when(isOld, fields.number('place', 'Random numbers already drawn (0 on the first turn)')),
    when(
      isNew,
      html(
        'div',
        'row ends',
        fields.menu('weather', 'Weather', WEATHERS),
        fields.menu('terrain', 'Terrain', TERRAINS),
        fields.checkbox('doubles', 'Doubles'),
      ),
    ),
  );
}
