import { grouped, hex } from '../../core/format.ts';
import { button, card, facts, playButton } from '../shell/controls.ts';
import { animate, classes, fill, html, type Child } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import { typedNumber, wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import { isPreset, TITLES, WIRING_KEYS, type LfsrKey } from './inputs.ts';
import type { LfsrApi, RegisterView } from './worker.ts';

const CUSTOM = 'custom';
const PLAY_INTERVAL = 600;
const FARTHEST = Number.MAX_SAFE_INTEGER;
const SLIDE = { duration: 280, easing: 'ease-out' };

function bitCells({ width, tap, state }: RegisterView): HTMLElement[] {
  return Array.from({ length: width }, (_, index) => {
    const bit = BigInt(width - 1 - index);
    const value = Number((state >> bit) & 1n);
    const isTapped = ((tap >> bit) & 1n) === 1n;
    const digit = html('span', value ? 'digit one' : 'digit', value);
    return html(
      'div',
      classes('bit', isTapped && 'tapped'),
      html('small', {}, String(bit)),
      html('div', 'cell', digit),
    );
  });
}

/** After a single step, each digit glides in from the cell that it has left. */
function slide(cells: readonly HTMLElement[], { shift, form }: RegisterView, steps: number): void {
  if (Math.abs(steps) !== 1 || form === 'batari') return;
  const from = (shift === 'right' ? -100 : 100) * steps;
  for (const cell of cells)
    animate(cell.querySelector('.digit')!, [{ translate: `${from}% 0` }, { translate: '0 0' }], SLIDE);
}

function polynomial(text: string): Child {
  return text.split(/\^(\d+)/).map((part, index) => (index % 2 ? html('sup', {}, part) : part));
}

/** `D4` can only be hexadecimal, which makes it easy to take `95` for the same. */
function describeTap({ tap, width }: RegisterView, typed: string): string {
  const digits = /^\s*(\d{2,})\s*$/.exec(typed)?.[1];
  return `$${hex(tap, Math.ceil(width / 4))}${digits ? ` (${digits} is decimal; write $${digits} for hex)` : ''}`;
}

function presetMenu(form: Form<LfsrKey>): HTMLElement {
  const field = new Fields(form).menu('preset', 'Preset', TITLES);
  const menu = field.querySelector('select')!;
  menu.append(html('option', { value: CUSTOM, hidden: true, disabled: true }, 'Custom'));
  for (const key of WIRING_KEYS)
    form.watch(key, () => (menu.value = isPreset(form.values) ? form.values.preset : CUSTOM));
  return field;
}

function properties(view: RegisterView, typedTap: string): HTMLElement {
  return facts([
    ['Tap', describeTap(view, typedTap)],
    [
      'Period',
      [
        grouped(view.period),
        ' ',
        html('span', `badge ${view.maximal ? 'good' : 'warn'}`, view.maximal ? 'maximal' : 'not maximal'),
      ],
    ],
    view.leadIn > 0 && ['Steps to the cycle', view.leadIn],
    ['Polynomial', polynomial(view.polynomial)],
    ['Tap for going back', view.inverseTap ?? 'none: a step loses a bit'],
  ]);
}

export function registerCard(form: Form<LfsrKey>, worker: Remote<LfsrApi>): HTMLElement {
  const fields = new Fields(form);
  const bits = html('div', { class: 'bits', role: 'img' });
  const wiring = html('p', 'note centred', 'Loading…');
  const sequence = html('ol', { class: 'sequence', 'aria-label': 'The states before and after this one' });
  const details = html('div');
  const move = (by: number): void => form.edit({ steps: String((Number(typedNumber(form.values.steps)) || 0) + by) });
  let shownSteps = NaN;

  const output = form.output(
    [...WIRING_KEYS, 'steps'],
    async (values, signal) => {
      const steps = wholeNumber(values, 'steps', -FARTHEST, FARTHEST);
      const view = await worker.call(signal, 'view', values, steps);
      const cells = bitCells(view);
      const middle = view.nearby.length >> 1;
      const state = (value: bigint | null, index: number): Child =>
        html(
          'li',
          { 'aria-current': index === middle && 'step' },
          value === null ? '?' : `$${hex(value, Math.ceil(view.width / 4))}`,
        );
      fill(bits, cells).ariaLabel = `The bits, highest first: ${view.state.toString(2).padStart(view.width, '0')}`;
      bits.style.setProperty('--across', String(Math.min(view.width, 16)));
      slide(cells, view, steps - shownSteps);
      shownSteps = steps;
      fill(wiring, `⊕ marks the tap. A step shifts ${view.shift}.`);
      fill(sequence, view.nearby.map(state));
      fill(details, properties(view, values.tap));
      back.ariaDisabled = String(view.nearby[middle - 1] === null);
    },
    html('div', {}, bits, wiring),
    sequence,
    details,
  );
  const back = button('Step back', () => back.ariaDisabled !== 'true' && move(-1));
  const play = playButton('Play', PLAY_INTERVAL, () => move(1));

  return card(
    'The register',
    'A linear-feedback shift register, forwards and backwards.',
    presetMenu(form),
    html('div', 'row tight', fields.text('tap', 'Tap'), fields.number('width', 'Width'), fields.text('seed', 'Seed')),
    html(
      'div',
      'row tight',
      fields.menu('form', 'Form', { galois: 'Galois', fibonacci: 'Fibonacci', batari: 'batari' }),
      fields.menu('shift', 'Shift', ['right', 'left']),
      fields.menu('feedback', 'Feedback', { xor: 'XOR', xnor: 'XNOR' }),
    ),
    output,
    html(
      'div',
      'toolbar',
      fields.text('steps', 'Steps from the seed'),
      html(
        'div',
        'buttons',
        back,
        button('Step', () => move(1), { class: 'primary' }),
        play.element,
      ),
    ),
  );
}
