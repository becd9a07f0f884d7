import { expect, it } from 'vitest';
import { listFormats } from '../../js/formats/formats.ts';
import { matchExamples } from '../../js/playground/match/fields.ts';
import { prepare } from '../../js/playground/match/prepare.ts';
import { Story } from '../../js/playground/match/story.ts';
import { menuOf } from '../../js/playground/play/menu.ts';

const EXAMPLES = matchExamples({});
/** One format of each set of rules. */
const GAMES = new Map(
  listFormats().flatMap(({ id, options }) => (id in EXAMPLES ? [[JSON.stringify(options), id]] : [])),
);

it.each([...GAMES.values()])('has sample teams that play in %s, with a menu for each decision', async (game) => {
  const { battle, follow } = await prepare(EXAMPLES[game]);
  const { start, choices } = battle.playout({ seed: 1, policy: 'random', maxTurns: 2 });
  const story = new Story(start, follow);
  for (const pair of choices) {
    const menu = menuOf(start, 'p1');
    expect(start.choices('p1')).toContain(menu.choices[menu.usual.slice(0, menu.questions.length).join('|')]);
    story.play(pair);
  }
  expect(JSON.stringify(story.steps)).not.toMatch(/undefined|NaN|\b(move|switch) \d/);
});

it('tells each change of HP, and what each Gen 9 draw is for', async () => {
  const p1 = 'Toxapex\nAbility: Regenerator\n- Splash\n\nMew\n- Splash';
  const { battle, follow } = await prepare({ ...EXAMPLES['gen9-singles'], p1, p2: 'Pikachu\n- Nuzzle' });
  const story = new Story(battle.clone(), follow);
  for (const pair of [
    ['team 12', 'team 1'],
    ['move 1', 'move 1'],
    ['switch 2', 'move 1'],
  ])
    story.play(pair);
  expect(story.steps[2].entries.map(({ purpose }) => purpose)).toContain('full paralysis');
  expect(story.steps[3].entries[0]).toMatch(/Toxapex regains \d+ HP, to 241\/241 \(Regenerator\)/);
});
