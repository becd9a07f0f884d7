import { chance } from '../../core/format.ts';
import type { Damage, RngModelName } from '../../gen1/index.ts';
import { keyed, scroller, table } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import { distribution, MODEL_NAMES } from './distribution.ts';
import type { Gen1Odds } from './gen1.ts';
import { knockoutLabel, subject } from './subject.ts';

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
    line(knockoutLabel(uses + 1), (answer) => answer.knockoutChances[uses]),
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
  return table(['Chance', ...answers.map(({ rng }) => keyed(rng, MODEL_NAMES[rng]))], rows);
}

export function gen1View({ answers, note }: Gen1Odds): Child {
  const [{ attacker, move, defender, hp, maxHp, place }] = answers;
  const when = place ? `after ${place} random numbers` : 'as the battle’s first attack';
  const hits = answers.some(({ outcomes }) => outcomes.length);
  const legend = Object.entries(MODELS).map(([rng, meaning]) =>
    html('li', {}, keyed(rng, html('b', {}, MODEL_NAMES[rng as RngModelName])), `: ${meaning}.`),
  );
  return [
    subject(attacker, move, defender, `${hp}/${maxHp} HP, ${when}`),
    note && html('p', 'callout', note),
    hits && distribution(answers),
    (hits || answers[0].freezeChance > 0) && [
      scroller('Chances', 'wide', chancesTable(answers)),
      html('ul', 'note legend', legend),
    ],
  ];
}
