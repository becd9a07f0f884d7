// The frame around an answer: it says when the answer is on its way, and why there is none.
import { button } from './controls.ts';
import { fill, html, type Child } from './dom.ts';
import type { Problem } from './problem.ts';

export interface Field {
  label?: string;
  /** Shows a problem beside the input, or none. */
  complain?(problem?: Problem): void;
  reveal?(): void;
  allowed?: readonly string[];
}

export class Output {
  readonly element: HTMLElement;
  readonly #alert = html('div', { class: 'problem', role: 'alert' });

  constructor(children: Child) {
    const status = html('p', { class: 'working', role: 'status' }, 'Loading…');
    this.element = html('div', 'output blank', status, this.#alert, html('div', 'stack', children));
  }

  /** What is shown is out of date from now on. */
  begin(): void {
    this.element.ariaBusy = 'true';
    this.element.classList.add('waiting');
  }

  end(): void {
    this.element.ariaBusy = 'false';
  }

  succeed(): void {
    this.element.classList.remove('waiting', 'stale', 'blank');
    fill(this.#alert);
  }

  /** `remedy` carries out the problem's own. */
  fail(problem: Problem, field: Field | undefined, remedy: () => void): void {
    this.element.classList.remove('waiting');
    this.element.classList.add('stale');
    const place = field?.label && `See “${field.label}”. `;
    const action = problem.remedy
      ? button(problem.remedy === 'retry' ? 'Try again' : 'Use the usual value', remedy)
      : field?.reveal && button('Show me', field.reveal);
    fill(this.#alert, html('span', {}, place, sentence(problem.message)), action);
  }
}

/** The library's refusals start with a small letter and have no stop. */
export function sentence(message: string): string {
  return `${message.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase())}${/[.?]$/.test(message) ? '' : '.'}`;
}
