import type { BattleResult } from '../../battle/types.ts';
import { percent } from '../../core/format.ts';
import { adviceTable } from '../charts/advice.ts';
import { matchExamples, matchFields, newSeed } from '../match/fields.ts';
import { logView, standingView, stepHeading } from '../match/views.ts';
import { button, card, scroller } from '../shell/controls.ts';
import { fill, html } from '../shell/dom.ts';
import { Fields, row } from '../shell/fields.ts';
import { Form } from '../shell/form.ts';
import { sentence } from '../shell/output.ts';
import { Problem } from '../shell/problem.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { chooser } from './chooser.ts';
import { readPlayed, SETUP_KEYS, STRENGTHS, type Game, type PlayKey } from './inputs.ts';
import type { PlayApi, Scene } from './worker.ts';

const EXAMPLES = matchExamples({ side: 'p1', strength: '5000', played: '' });

const ENDINGS: Partial<Record<BattleResult, string>> = {
  tie: 'It is a tie.',
  desync: 'The Game Boys have desynced, so nobody wins.',
  freeze: 'A Game Boy has frozen, so nobody wins.',
};

function ending(result: BattleResult, { side }: Game): string {
  return ENDINGS[result] ?? (result === side ? 'You win.' : 'Search wins.');
}

function battleCard(form: Form<PlayKey>): HTMLElement {
  const worker = new Remote<PlayApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const standing = html('div', 'stack');
  const question = html('div', 'stack question');
  const aside = html('div', { 'aria-live': 'polite' });
  const latest = html('div', { class: 'telling', 'aria-live': 'polite' });
  const earlier = scroller('The battle so far', 'tall');
  let scene: Scene | undefined;
  /** It is aborted when the scene changes, or another search takes its place. */
  let thinking = new AbortController();
  let isAnswering = false;

  async function think(notice: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    thinking.abort();
    const { signal } = (thinking = new AbortController());
    fill(aside, html('p', 'note', notice)).ariaBusy = 'true';
    await work(signal).catch((error: unknown) => {
      if (!signal.aborted) fill(aside, html('p', 'problem', sentence(Problem.from(error).message)));
      isAnswering = false;
    });
    if (thinking.signal === signal) aside.ariaBusy = 'false';
  }
  const choose = (choice: string): void => {
    if (isAnswering || output.matches('.waiting, .stale')) return;
    void think('Search is thinking…', async (signal) => {
      const played = worker.call(signal, 'choose', form.values, choice);
      isAnswering = true;
      form.edit({ played: await played });
    });
  };
  const hint = button('Hint', () => {
    if (isAnswering || !scene?.menu) return;
    void think('Thinking…', async (signal) => {
      const { value, choices } = await worker.call(signal, 'hint', form.values);
      fill(aside, html('p', 'hint', `Your chance to win is about ${percent(value, 0)}.`), adviceTable(choices));
    });
  });
  const undo = button('Take back', () => scene?.undone !== undefined && form.edit({ played: scene.undone }));
  const again = button('New battle', () => form.edit({ seed: newSeed() }));

  const draw = ({ steps, result, menu, undone }: Scene, game: Game): void => {
    const hadFocus = question.contains(document.activeElement);
    const before = undone === undefined ? 0 : readPlayed(undone).length;
    const told = steps.map((step) => [
      stepHeading(step),
      logView(step.entries.filter((entry) => typeof entry === 'string')),
    ]);
    const firstNew = steps.length > 1 ? before + 1 : 0;
    fill(standing, standingView(steps.at(-1)!, steps[before]));
    fill(
      question,
      menu ? chooser(menu, choose) : html('p', { class: 'callout', role: 'status' }, ending(result!, game)),
    );
    fill(latest, told.slice(firstNew));
    fill(earlier, told.slice(0, firstNew));
    hint.ariaDisabled = String(!menu);
    undo.ariaDisabled = String(undone === undefined);
    if (hadFocus) (question.querySelector<HTMLElement>('button, select') ?? again).focus({ preventScroll: true });
  };
  const output = form.output(
    [...SETUP_KEYS, 'played'],
    async (game, signal) => {
      thinking.abort();
      isAnswering = false;
      fill(aside);
      draw((scene = await worker.call(signal, 'show', game)), game);
    },
    html(
      'div',
      'columns',
      html('div', 'stack', standing, question, html('div', 'buttons', hint, undo, again), aside),
      html('div', 'stack', latest, html('details', {}, html('summary', {}, 'The battle so far'), earlier)),
    ),
  );
  return card('Your battle', 'Search knows your team, but not your choice or the luck to come.', output);
}

export function playTab(): TabContent {
  const form = new Form<PlayKey>({
    key: 'game',
    all: EXAMPLES,
    kept: [...SETUP_KEYS, 'strength'],
    outdated: { played: SETUP_KEYS },
  });
  const fields = new Fields(form);
  const setup = card(
    'Teams',
    'A change to anything but the search’s time starts the battle again.',
    row(
      fields.menu('side', 'You play', { p1: 'Team p1', p2: 'Team p2' }),
      fields.menu('strength', 'Search takes', STRENGTHS),
      fields.text('seed', 'Seed'),
    ),
    matchFields(fields),
  );
  return { form, content: [battleCard(form), setup] };
}
