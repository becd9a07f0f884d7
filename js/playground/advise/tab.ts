import { chanceChart } from '../charts/chances.ts';
import { card } from '../shell/controls.ts';
import { crewOf, shareOut } from '../shell/crew.ts';
import { fill, html } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form } from '../shell/form.ts';
import { Pager } from '../shell/pager.ts';
import type { TabContent } from '../shell/tabs.ts';
import { EXAMPLE_LOG } from './example.ts';
import { REPLAY_KEYS, type AdviseKey } from './inputs.ts';
import { assumedView, mistakesView, summaryView, turnView } from './views.ts';
import type { AdviseApi, Judged, Summary } from './worker.ts';

const EXAMPLES = { vgc: { example: 'vgc', log: EXAMPLE_LOG, player: '', team: '', sets: '', turn: '0' } };

function reviewCard(form: Form<AdviseKey>): HTMLElement {
  const crew = crewOf<AdviseApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const subject = html('p', 'subject');
  const [chart, mistakes, assumed] = [html('div'), html('div', 'stack'), html('div', 'stack')];
  const progress = html('progress', { 'aria-label': 'Turns searched' });
  const turn = html('div', { class: 'stack turn-review', 'aria-live': 'polite' });
  let summary: Summary;
  let turns: (Judged | undefined)[] = [];
  /** So that the turn that is being read is not drawn again as others come in. */
  let drawn: Judged | undefined;

  const pager = new Pager(form, 'turn', 'Turn', (index) => {
    const points = turns.map((judged, at) => ({
      turn: at + 1,
      chance: judged && 'value' in judged ? judged.value : undefined,
    }));
    fill(chart, chanceChart({ player: 'p1', name: summary.names[0], points, current: index, onPick: pager.go }));
    if (!drawn || drawn !== turns[index])
      fill(turn, html('h3', {}, `Turn ${index + 1}`), turnView(turns[index], summary));
    drawn = turns[index];
    return `Turn ${index + 1}`;
  });

  const output = form.output(
    REPLAY_KEYS,
    async (replay, signal, onProgress) => {
      summary = await crew[0].call(signal, 'summary', replay);
      turns = Array<undefined>(summary.turns).fill(undefined);
      fill(subject, summaryView(summary));
      fill(assumed, assumedView(summary));
      fill(mistakes);
      let next = 0;
      await shareOut(crew, signal, async (worker, stop) => {
        const index = next++;
        if (index >= turns.length) return false;
        const judged = await worker.call(stop, 'judge', replay, index + 1);
        turns[index] = judged;
        progress.value = turns.filter(Boolean).length / turns.length;
        pager.show(turns.length);
        onProgress();
        return true;
      });
      fill(
        mistakes,
        mistakesView(turns, summary, (number) => pager.go(number - 1)),
      );
    },
    subject,
    chart,
    progress,
    html('div', 'buttons', pager.controls),
    turn,
    mistakes,
    assumed,
  );
  return card('Turn by turn', 'Each choice is judged on what its player could see at the time.', output);
}

export function adviseTab(): TabContent {
  const form = new Form<AdviseKey>({ key: 'example', all: EXAMPLES, outdated: { turn: ['log'] } });
  const fields = new Fields(form);
  const more = html(
    'div',
    'stack',
    row(
      fields.menu('player', 'Whose choices', {
        '': 'Both players’',
        p1: 'The first player’s',
        p2: 'The second player’s',
      }),
    ),
    html(
      'div',
      'row pastes',
      fields.paste('team', 'That player’s team', 8),
      fields.file('sets', 'Sets that are used in the format', 8),
    ),
    html(
      'p',
      'note',
      'Sets are any number of pastes, or Smogon’s sets as JSON. Random battles and open team sheets need none.',
    ),
  );
  const replay = card(
    'A replay',
    'Paste a Pokémon Showdown log, or drop a saved replay: .html, .log or .json.',
    fields.file('log', 'Replay', 4),
    html('details', {}, html('summary', {}, 'Say what the replay does not show'), more),
  );
  fields.takeDrops(replay, 'log');
  return { form, content: [replay, reviewCard(form)] };
}
