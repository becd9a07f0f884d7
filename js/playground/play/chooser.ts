import { button } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import type { Menu } from './menu.ts';

/** One open question is a button for each answer. Several are menus, with one button. */
export function chooser({ questions, choices, usual, rule }: Menu, choose: (choice: string) => void): Child {
  const open = questions.filter(({ answers }) => answers.length > 1);
  if (open.length < 2) {
    const [only = questions[0]] = open;
    const choiceOf = (part: string): string =>
      choices[usual.slice(0, questions.length).with(questions.indexOf(only), part).join('|')];
    const buttons = only.answers.map(([part, words]) => button(words, () => choose(choiceOf(part))));
    return html('fieldset', {}, html('legend', {}, only.label), html('div', 'options', buttons));
  }
  const menus = questions.map(({ label, answers }, place) =>
    html(
      'select',
      { id: `choice-${place}`, 'aria-label': label },
      answers.map(([value, words]) => html('option', { value, selected: value === usual[place] }, words)),
    ),
  );
  const problem = html('p', { class: 'problem', role: 'alert' });
  const go = (): void => {
    const choice = choices[menus.map(({ value }) => value).join('|')];
    if (choice === undefined) fill(problem, rule);
    else choose(choice);
  };
  const fields = menus.map((menu, place) =>
    html('div', 'field', html('label', { for: menu.id }, questions[place].label), menu),
  );
  return [html('div', 'row', fields), problem, html('div', 'buttons', button('Go', go, { class: 'primary' }))];
}
