import { grouped } from '../../core/format.ts';
import { matchExamples, matchFields, newSeed } from '../match/fields.ts';
import { MATCH_KEYS } from '../match/inputs.ts';
import { button, card } from '../shell/controls.ts';
import { crewOf } from '../shell/crew.ts';
import { html } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import { Form } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { CONTEST_KEYS, POLICIES, type BattlesKey } from './inputs.ts';
import { stepperCard } from './stepper.ts';
import { usualBattles, winRateCards } from './win-rate.ts';
import type { BattlesApi } from './worker.ts';

const EXAMPLES = matchExamples({ policy: 'search', battles: '', battle: '1', step: '1' });

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function battlesTab(): TabContent {
  const form = new Form<BattlesKey>({ key: 'game', all: EXAMPLES, kept: [...CONTEST_KEYS, 'battles'] });
  const fields = new Fields(form);
  const battles = fields.number('battles', 'Battles');
  form.watch('policy', (policy) => (battles.querySelector('input')!.placeholder = grouped(usualBattles(policy))));
  const playThem = (): void => {
    location.hash = `play?${new URLSearchParams(MATCH_KEYS.map((key) => [key, form.values[key]]))}`;
  };

  const teams = card(
    'Teams',
    'Paste two teams as Pokémon Showdown exports them.',
    matchFields(fields),
    html(
      'div',
      'row',
      fields.menu('policy', 'Both players', POLICIES),
      html('div', 'row tight', battles, fields.text('seed', 'Seed')),
    ),
    html(
      'div',
      'buttons spread',
      button('Play them yourself', playThem),
      button('New seed', () => form.edit({ seed: newSeed() })),
    ),
  );
  const [winRate, report] = winRateCards(form, crewOf<BattlesApi>(startWorker));
  return {
    form,
    content: [html('div', 'columns', teams, winRate), report, stepperCard(form, new Remote(startWorker))],
  };
}
