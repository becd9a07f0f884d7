// The chance of each amount of damage: a row of charts for each model, ordinary hits apart from critical ones.
import { chance } from '../../core/format.ts';
import type { Damage } from '../../gen1/index.ts';
import { axis, percentTick, plot, type Scale } from '../charts/plot.ts';
import { keyed, scroller, table } from '../shell/controls.ts';
import { classes, fill, html, svg, type Child } from '../shell/dom.ts';

type Chances = Map<number, number>;

export const MODEL_NAMES = { cartridge: 'Cartridge', 'no-early-miss': 'No early miss', uniform: 'Fair luck' };

const HINT = 'Point at a bar to compare the models.';
const BAR_WIDTH = 0.8;

function chancesOf({ outcomes }: Damage, critical?: boolean): Chances {
  const chances: Chances = new Map();
  for (const outcome of outcomes) {
    if (critical !== undefined && outcome.critical !== critical) continue;
    chances.set(outcome.damage, (chances.get(outcome.damage) ?? 0) + outcome.p);
  }
  return chances;
}

function amountsIn(models: readonly Chances[]): number[] {
  return [...new Set(models.flatMap((chances) => [...chances.keys()]))].sort((a, b) => a - b);
}

/** The three models share both axes, so that their bars compare by eye. */
function column(answers: readonly Damage[], critical: boolean, readout: HTMLElement): Child {
  const models = answers.map((answer) => chancesOf(answer, critical));
  const amounts = amountsIn(models);
  if (!amounts.length) return false;
  const kind = critical ? 'Critical hits' : 'Ordinary hits';
  const margin = Math.max(1, (12 - amounts.at(-1)! + amounts[0]) / 2);
  const x = axis(amounts[0] - margin, amounts.at(-1)! + margin, 6, String, 1);
  const y = axis(0, Math.max(...models.flatMap((chances) => [...chances.values()])) * 1.08, 3, percentTick);

  const charts = answers.map(({ rng, hp }, model) => {
    const marks = (across: Scale, down: Scale): Child => {
      const width = across(BAR_WIDTH) - across(0);
      const bars = [...models[model]].map(([amount, p]) =>
        svg('rect', { class: 'bar', x: across(amount) - width / 2, y: down(p), width, height: 100 - down(p) }),
      );
      const edge = Math.max(across(hp - 0.5), 0);
      return [edge < 100 && svg('rect', { class: 'knockout', x: edge, width: 100 - edge, height: 100 }), bars];
    };
    const chart = plot({
      label: `${kind} under ${MODEL_NAMES[rng]}: the chance of each amount of damage`,
      x,
      y,
      marks,
    });
    chart.addEventListener('pointermove', ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      const pointed = x.min + ((clientX - left) / width) * (x.max - x.min);
      const amount = amounts.reduce((a, b) => (Math.abs(b - pointed) < Math.abs(a - pointed) ? b : a));
      const shares = answers.map((answer, index) => keyed(answer.rng, chance(models[index].get(amount) ?? 0, 3)));
      fill(readout, html('strong', {}, `${amount} damage${critical ? ', critical' : ''}`), shares);
    });
    return html('div', classes('model', rng), keyed(rng, MODEL_NAMES[rng]), chart);
  });
  return html('div', {}, html('h3', {}, kind), charts);
}

function figures(answers: readonly Damage[]): HTMLElement {
  const models = answers.map((answer) => chancesOf(answer));
  const rows = amountsIn(models).map((amount) => [
    amount,
    ...models.map((chances) => chance(chances.get(amount) ?? 0, 4)),
  ]);
  const all = table(['Damage', ...answers.map(({ rng }) => keyed(rng, MODEL_NAMES[rng]))], rows);
  return html('details', {}, html('summary', {}, 'The same as a table'), scroller('Chances by damage', 'tall', all));
}

export function distribution(answers: readonly Damage[]): Child {
  const readout = html('p', 'readout', HINT);
  const charts = [false, true].map((critical) => column(answers, critical, readout));
  const canKnockOut = answers.some(({ outcomes, hp }) => outcomes.some(({ damage }) => damage >= hp));
  return [
    html('div', { class: 'distribution', onpointerleave: () => fill(readout, HINT) }, charts),
    html('div', 'spread', readout, canKnockOut && keyed('knockout', `a knockout, from ${answers[0].hp}`)),
    figures(answers),
  ];
}
