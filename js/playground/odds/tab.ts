import { chance } from '../../core/format.ts';
import { MOVE_NAMES, SPECIES_NAMES, type Damage } from '../../gen1/index.ts';
import { card, keyed, scroller, table } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { distribution } from './distribution.ts';
import { EXAMPLES, ODDS_KEYS, TITLES, type OddsKey } from './inputs.ts';
import type { OddsApi } from './worker.ts';

const STAGES = Array.from({ length: 13 }, (_, index) => 6 - index).map(
  (stage) => [String(stage), stage > 0 ? `+${stage}` : String(stage)] as const,
);

/** Without this, the last bit of a sum could round two equal chances apart. */
const DIGITS_KEPT = 12;

const MODELS = {
  cartridge: 'every list of random numbers that the game can make, weighted by how often it makes it',
  'no-early-miss': 'fair bytes, except that a sure move cannot miss on one of the first nine',
  uniform: 'fair, independent bytes, as most calculators assume',
};

function chancesTable(answers: readonly Damage[]): HTMLElement {
  const line = (label: string, pick: (answer: Damage) => number): Child[] => [
    label,
    ...answers.map((answer) => chance(Number(pick(answer).toPrecision(DIGITS_KEPT)), 3)),
  ];
  const knockouts = answers[0].knockoutChances.map((_, uses) =>
    line(uses ? `Knockout within ${uses + 1} uses` : 'Knockout in one use', (answer) => answer.knockoutChances[uses]),
  );
  const rows = [
    line('It hits', (answer) => answer.hitChance),
    line('A hit is critical', (answer) => answer.criticalChance),
    line('A hit makes Recover, Soft-Boiled and Rest fail', (answer) => answer.recoveryFailChance),
    ...(answers.some((answer) => answer.freezeChance)
      ? [line('The game freezes', (answer) => answer.freezeChance)]
      : []),
    ...knockouts,
  ];
  return table(['Chance', ...answers.map(({ rng }) => keyed(rng, rng))], rows);
}

function inputs(fields: Fields<OddsKey>): HTMLElement {
  const group = (title: string, ...children: Child[]): Child =>
    html('fieldset', {}, html('legend', {}, title), children);
  return card(
    'One attack',
    'In a Red/Blue link battle, with the best DVs and stat experience.',
    fields.menu('example', 'Example', TITLES),
    group(
      'Attacker',
      row(fields.name('attacker', 'Species', SPECIES_NAMES), fields.name('move', 'Move', MOVE_NAMES)),
      html(
        'div',
        'row tight',
        fields.number('attackerLevel', 'Level'),
        fields.menu('attack', 'Attack', STAGES),
        fields.menu('attackerSpecial', 'Special', STAGES),
      ),
      html(
        'div',
        'row ends',
        fields.menu('status', 'Status', { '': 'Healthy', brn: 'Burned' }),
        fields.checkbox('focusEnergy', 'Focus Energy'),
      ),
    ),
    group(
      'Defender',
      row(fields.name('defender', 'Species', SPECIES_NAMES), fields.number('hp', 'HP', { placeholder: 'full' })),
      html(
        'div',
        'row tight',
        fields.number('defenderLevel', 'Level'),
        fields.menu('defense', 'Defense', STAGES),
        fields.menu('defenderSpecial', 'Special', STAGES),
      ),
      row(fields.checkbox('reflect', 'Reflect'), fields.checkbox('lightScreen', 'Light Screen')),
    ),
    fields.number('place', 'Random numbers already drawn (0 on the first turn)'),
  );
}

export function oddsTab(): TabContent {
  const form = new Form<OddsKey>({ key: 'example', all: EXAMPLES });
  const worker = new Remote<OddsApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const subject = html('p', 'subject', 'Loading the engine…');
  const charts = html('div', 'stack');
  const chances = scroller('Chances', 'wide');
  const legend = Object.entries(MODELS).map(([rng, meaning]) =>
    html('li', {}, keyed(rng, html('b', {}, rng)), `: ${meaning}.`),
  );

  const output = form.output(
    ODDS_KEYS,
    async (values, signal) => {
      const answers = await worker.call(signal, 'damage', values);
      const [{ attacker, move, defender, hp, maxHp, place }] = answers;
      const when = place ? `after ${place} random numbers` : 'as the battle’s first attack';
      fill(
        subject,
        html('strong', {}, `${attacker}’s ${move}`),
        ' into ',
        html('strong', {}, defender),
        ` at ${hp}/${maxHp} HP, ${when}`,
      );
      fill(charts, distribution(answers));
      fill(chances, chancesTable(answers));
    },
    subject,
    charts,
    chances,
    html('ul', 'note legend', legend),
  );
  const answer = card('Exact odds under three RNG models', null, output);
  return { form, content: html('div', 'columns sidebar', inputs(new Fields(form)), answer) };
}
