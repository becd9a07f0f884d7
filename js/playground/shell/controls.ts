// Pieces that every tab is made of.
import { fill, html, type Attributes, type Child } from './dom.ts';

const NOTICE_TIME = 1500;

export function card(title: string, about: Child, ...children: Child[]): HTMLElement {
  const header = html('header', {}, html('h2', {}, title), about && html('p', {}, about));
  return html('section', { class: 'card', 'aria-label': title }, header, children);
}

export function button(label: Child, onclick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return html('button', { type: 'button', onclick, ...attributes }, label);
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      fill(control, 'Copied');
    } catch {
      // A page that is not on HTTPS or loopback has no clipboard.
      fill(control, 'Cannot copy');
    }
    setTimeout(() => fill(control, label), NOTICE_TIME);
  };
  const control = button(label, copy, { 'aria-live': 'polite' });
  return control;
}

export interface PlayButton {
  element: HTMLButtonElement;
  pause(): void;
}

/** Repeats `tick`, at most once in `interval` milliseconds, until it is paused or its tab is left. */
export function playButton(label: string, interval: number, tick: () => unknown): PlayButton {
  let playing: symbol | undefined;
  const pause = (): void => {
    playing = undefined;
    fill(element, label);
  };
  const play = async (): Promise<void> => {
    const mine = (playing = Symbol());
    fill(element, 'Pause');
    while (playing === mine) {
      await Promise.all([new Promise((resolve) => setTimeout(resolve, interval)), tick()]);
      if (element.closest('[hidden]')) pause();
    }
  };
  const element = button(label, () => (playing ? pause() : play()), { class: 'play' });
  return { element, pause };
}

/** Labelled values. */
export function facts(entries: readonly (readonly [string, Child] | false)[], kind = ''): HTMLElement {
  const fact = ([label, value]: readonly [string, Child]): Child =>
    html('div', {}, html('dt', {}, label), html('dd', {}, value));
  return html('dl', `facts ${kind}`, entries.filter((entry) => entry !== false).map(fact));
}

/** A region that the keyboard can scroll. */
export function scroller(label: string, kind: string, ...children: Child[]): HTMLElement {
  return html('div', { class: `scroller ${kind}`, tabindex: 0, role: 'region', 'aria-label': label }, children);
}

/** The first cell of each row heads it. */
export function table(headings: readonly Child[], rows: readonly (readonly Child[])[]): HTMLTableElement {
  const heading = (cell: Child, scope: string): Child => html('th', { scope }, cell);
  const row = (cells: readonly Child[]): Child =>
    html(
      'tr',
      {},
      cells.map((cell, column) => (column ? html('td', {}, cell) : heading(cell, 'row'))),
    );
  const head = headings.map((cell) => heading(cell, 'col'));
  return html('table', 'figures', html('thead', {}, html('tr', {}, head)), html('tbody', {}, rows.map(row)));
}

/** A label with a dot in the colour that its `series` class gives. */
export function keyed(series: string, label: Child): HTMLElement {
  return html('span', `keyed ${series}`, label);
}

/** Where an arrow key, Home or End leads among `count` things laid out in `columns`. It wraps round. */
export function keyTarget(event: KeyboardEvent, index: number, count: number, columns?: number): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const vertical = columns === undefined ? {} : { ArrowUp: index - columns, ArrowDown: index + columns };
  const targets = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1, ...vertical };
  const target = targets[event.key as keyof typeof targets];
  if (target === undefined) return undefined;
  event.preventDefault();
  return (target + count) % count;
}
