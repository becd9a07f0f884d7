import { chanceChart } from '../charts/chances.ts';
import { turnPoints, type StoryStep } from '../match/story.ts';
import { logView, standingView, stepHeading } from '../match/views.ts';
import { card } from '../shell/controls.ts';
import { fill, html } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import { Pager } from '../shell/pager.ts';
import { wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import { CONTEST_KEYS, type BattlesKey } from './inputs.ts';
import type { BattlesApi } from './worker.ts';

export function stepperCard(form: Form<BattlesKey>, worker: Remote<BattlesApi>): HTMLElement {
  let story: StoryStep[] = [];
  const standing = html('div', 'stack');
  const telling = html('div', { class: 'telling', 'aria-live': 'polite' });
  const chart = html('div');
  const pager = new Pager(form, 'step', 'Step', (index) => {
    const step = story[index];
    fill(standing, standingView(step, story[index - 1]));
    fill(
      telling,
      stepHeading(step, `step ${index} of ${story.length - 1}`),
      html('div', 'story', logView(step.entries)),
    );
    fill(chart, chanceChart({ player: 'p1', points: turnPoints(story), current: index, onPick: pager.go }));
    return step.title;
  });

  const output = form.output(
    [...CONTEST_KEYS, 'battle'],
    async (values, signal) => {
      story = await worker.call(signal, 'tell', values, wholeNumber(values, 'battle', 1) - 1);
      pager.show(story.length);
    },
    chart,
    html('div', 'columns', standing, telling),
  );
  const controls = html('div', 'toolbar', new Fields(form).number('battle', 'Battle number'), pager.controls);
  return card('One battle', 'Any of the battles above, with each random number and what it decided.', controls, output);
}
