import { button, playButton } from './controls.ts';
import { html, type Child } from './dom.ts';
import type { Form, Values } from './form.ts';
import { typedNumber } from './problem.ts';

const PLAY_INTERVAL = 1600;

/** Buttons and a slider that move through some pages. One of the form's inputs holds the page's number, from 0. */
export class Pager<K extends string> {
  readonly controls: Child;
  readonly go: (page: number) => void;
  readonly #draw: () => void;
  #count = 0;

  /** `draw` shows a page, and returns its name. */
  constructor(form: Form<K>, key: K, label: string, draw: (page: number) => string) {
    const shown = (): number => Math.min(Math.max(Number(typedNumber(form.values[key])) || 0, 0), this.#count - 1);
    this.go = (page) => {
      if (page >= 0 && page < this.#count) form.edit({ [key]: String(page) } as Partial<Values<K>>);
    };
    const previous = button('Previous', () => this.go(shown() - 1));
    const next = button('Next', () => this.go(shown() + 1), { class: 'primary' });
    const play = playButton('Play', PLAY_INTERVAL, () => {
      this.go((shown() + 1) % this.#count);
      if (shown() === this.#count - 1) play.pause();
    });
    const slider = html('input', { type: 'range', 'aria-label': label, oninput: () => this.go(slider.valueAsNumber) });
    this.controls = [html('div', 'buttons', previous, next, play.element), slider];
    this.#draw = () => {
      if (!this.#count) return;
      const page = shown();
      previous.ariaDisabled = String(page === 0);
      next.ariaDisabled = String(page === this.#count - 1);
      Object.assign(slider, { max: this.#count - 1, value: page, ariaValueText: draw(page) });
    };
    form.watch(key, this.#draw);
  }

  /** Call when the pages have changed. */
  show(count: number): void {
    this.#count = count;
    this.#draw();
  }
}
