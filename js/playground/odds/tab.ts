import { card } from '../shell/controls.ts';
import { fill, html } from '../shell/dom.ts';
import { Form } from '../shell/form.ts';
import { Problem } from '../shell/problem.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { attackCard } from './attack-card.ts';
import { gen1View } from './gen1-view.ts';
import { gen9View, leastSpreadsView } from './gen9-view.ts';
import { EXAMPLES, ODDS_KEYS } from './inputs.ts';
import type { OddsApi } from './worker.ts';

export function oddsTab(): TabContent {
  const form = new Form<string>({ key: 'example', all: EXAMPLES });
  const worker = new Remote<OddsApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const answer = html('div', 'stack');

  const output = form.output(
    ODDS_KEYS,
    async (values, signal, onProgress) => {
      const blank = ['attacker', 'move', 'defender'].find((key) => !values[key].trim());
      if (blank) throw new Problem('type a name', blank);
      if (values.game === 'gen1') return fill(answer, gen1View(await worker.call(signal, 'gen1', values)));

      const odds = await worker.call(signal, 'gen9', values);
      fill(answer, gen9View(odds));
      if (odds.target.flag !== 'success') return;
      const spreads = answer.appendChild(html('div', {}, html('p', 'note', 'Looking for the least spreads…')));
      onProgress();
      fill(spreads, leastSpreadsView(await worker.call(signal, 'spreads', values)));
    },
    answer,
  );
  return { form, content: html('div', 'columns sidebar', attackCard(form), card('Exact odds', null, output)) };
}
