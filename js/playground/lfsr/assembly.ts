import { card, copyButton, scroller } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import type { Remote } from '../shell/remote.ts';
import { CODE_KEYS, WIRING_KEYS, type LfsrKey } from './inputs.ts';
import type { LfsrApi } from './worker.ts';

const SEEDINGS = { '': 'None', 'power-on': 'At power-on', fire: 'On Fire', reset: 'On Reset' };

/** Splitting on a pattern with a group leaves its matches, the comments and labels, at the odd places. */
function highlighted(source: string): Child {
  return source
    .split(/(;.*|^[^\s;]+)/m)
    .map((part, index) => (index % 2 ? html('span', part.startsWith(';') ? 'comment' : 'label', part) : part));
}

export function assemblyCard(form: Form<LfsrKey>, worker: Remote<LfsrApi>): HTMLElement {
  const fields = new Fields(form);
  const code = html('pre');
  const output = form.output(
    [...WIRING_KEYS, ...CODE_KEYS],
    async (values, signal) => fill(code, highlighted(await worker.call(signal, 'source', values))),
    scroller('Assembly source', 'source', code),
    html(
      'div',
      'buttons',
      copyButton('Copy source', () => code.textContent),
    ),
  );
  const options = html(
    'div',
    'row tight',
    fields.menu('cpu', 'CPU', { 6502: '6502', sm83: 'SM83' }),
    fields.number('perCall', 'Steps a call'),
    fields.menu('seeding', 'Seeding', SEEDINGS),
  );
  return card('Its assembly', 'Routines for dasm or RGBDS, with their bytes and cycles.', options, output);
}
