import { RNG_MODELS, SAMPLE_TEAMS as GEN1_TEAMS } from '../../gen1/index.ts';
import { PRESETS, SAMPLE_TEAMS as GEN9_TEAMS } from '../../gen9/index.ts';
import { button, card } from '../shell/controls.ts';
import { html } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form, type Values } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { MATCH_KEYS, type BattlesKey } from './inputs.ts';
import { stepperCard } from './stepper.ts';
import { winRateCard } from './win-rate.ts';
import type { BattlesApi } from './worker.ts';

const GAMES = { gen1: 'Red/Blue', 'gen9-singles': 'Gen 9 singles', 'gen9-doubles': 'Gen 9 doubles' };

function example(game: keyof typeof GAMES, [p1, p2]: readonly [string, string]): Values<BattlesKey> {
  const rules = { rng: 'cartridge', rules: 'reborn', sleepClause: '', freezeClause: '' };
  return { game, p1, p2, policy: 'greedy', ...rules, seed: '1', battles: '100,000', battle: '1', step: '1' };
}

const EXAMPLES = {
  gen1: example('gen1', GEN1_TEAMS),
  'gen9-singles': example('gen9-singles', GEN9_TEAMS.singles),
  'gen9-doubles': example('gen9-doubles', GEN9_TEAMS.doubles),
};

export function battlesTab(): TabContent {
  const form = new Form<BattlesKey>({ key: 'game', all: EXAMPLES, kept: [...MATCH_KEYS, 'battles'] });
  const fields = new Fields(form);
  const worker = new Remote<BattlesApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

  const rng = fields.menu('rng', 'RNG model', RNG_MODELS);
  const freezeClause = fields.checkbox('freezeClause', 'Freeze Clause');
  const rules = fields.menu('rules', 'Rules', PRESETS);
  form.watch('game', (game) => {
    rules.hidden = game === 'gen1';
    rng.hidden = freezeClause.hidden = game !== 'gen1';
  });
  const reroll = button('New seed', () => form.edit({ seed: String(Math.floor(Math.random() * 1e6)) }));

  const teams = card(
    'Teams',
    'Paste two teams as Pokémon Showdown exports them.',
    row(fields.menu('game', 'Game', GAMES), rng, rules),
    html('div', 'row pastes', fields.paste('p1', 'Team p1', 12), fields.paste('p2', 'Team p2', 12)),
    html(
      'div',
      'row tight',
      fields.menu('policy', 'Policy', ['greedy', 'random']),
      fields.number('battles', 'Battles'),
      fields.text('seed', 'Seed'),
    ),
    html('div', 'buttons spread', fields.checkbox('sleepClause', 'Sleep Clause'), freezeClause, reroll),
  );
  return { form, content: [html('div', 'columns', teams, winRateCard(form, worker)), stepperCard(form, worker)] };
}
