// Labelled inputs that are bound to a form.
import { quote } from '../../core/errors.ts';
import { grouped } from '../../core/format.ts';
import { fill, html, type Attributes, type Child } from './dom.ts';
import type { Form, Values } from './form.ts';
import { withLineNumbers, type NumberedBox } from './line-numbers.ts';
import { sentence } from './output.ts';
import { Problem } from './problem.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Labels by value, or values that are their own labels. */
export type Options = Readonly<Record<string, string>> | readonly (string | readonly [string, string])[];

const ON = 'on';
/** The address holds every input, and a browser's limit on its length is near three times this. */
const LARGEST_FILE = 600_000;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

const AS_TYPED = { spellcheck: 'false', autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off' };

let count = 0;

export class Fields<K extends string> {
  readonly #form: Form<K>;

  constructor(form: Form<K>) {
    this.#form = form;
  }

  text(key: K, label: string, attributes: Attributes = {}): HTMLElement {
    return this.#labelled(key, label, html('input', { ...AS_TYPED, ...attributes }));
  }

  number(key: K, label: string, attributes: Attributes = {}): HTMLElement {
    return this.text(key, label, { inputmode: 'numeric', ...attributes });
  }

  /** Text, with names to choose from. They are listed when the field is entered, as there may be a thousand. */
  name(key: K, label: string, names: () => readonly string[], attributes: Attributes = {}): HTMLElement {
    const list = html('datalist', { id: `names-${++count}` });
    const onfocus = (): void => {
      const sorted = names().filter(Boolean).toSorted();
      fill(
        list,
        sorted.map((value) => html('option', { value })),
      );
    };
    const field = this.text(key, label, { list: list.id, onfocus, ...attributes });
    field.append(list);
    return field;
  }

  paste(key: K, label: string, rows: number): HTMLElement {
    const box = html('textarea', { ...AS_TYPED, rows, wrap: 'off' });
    return this.#labelled(key, label, box, undefined, withLineNumbers(box));
  }

  /** Several lines, each of which wraps. */
  lines(key: K, label: string, rows: number): HTMLElement {
    return this.#labelled(key, label, html('textarea', { ...AS_TYPED, rows }));
  }

  /** Lines that may also come from a file, which is chosen or dropped. */
  file(key: K, label: string, rows: number): HTMLElement {
    const field = this.lines(key, label, rows);
    const picker = html('input', { type: 'file', 'aria-label': `${label}, from a file` });
    picker.addEventListener('change', () => void this.#read(key, picker.files![0]).then(() => (picker.value = '')));
    field.append(picker);
    this.takeDrops(field, key);
    return field;
  }

  /** A file that is dropped on `area` fills an input. */
  takeDrops(area: HTMLElement, key: K): void {
    area.addEventListener('dragover', (event) => event.dataTransfer!.types.includes('Files') && event.preventDefault());
    area.addEventListener('drop', (event) => {
      const [file] = event.dataTransfer!.files;
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      void this.#read(key, file);
    });
  }

  async #read(key: K, file: File | undefined): Promise<void> {
    if (!file) return;
    const refuse = (problem: string): void => this.#form.complain(key, new Problem(`${quote(file.name)} ${problem}`));
    if (file.size > LARGEST_FILE) return refuse(`is over the limit of ${grouped(LARGEST_FILE)} bytes`);
    const text = await file
      .arrayBuffer()
      .then((bytes) => UTF8.decode(bytes))
      .catch(() => undefined);
    if (text === undefined) refuse('cannot be read as UTF-8 text');
    else this.#edit(key, text);
  }

  menu(key: K, label: string, options: Options): HTMLElement {
    const entries = Array.isArray(options)
      ? options.map((option) => (typeof option === 'string' ? [option, option] : option))
      : Object.entries(options);
    const items = entries.map(([value, text]) => html('option', { value }, text));
    const allowed = entries.map(([value]) => value);
    return this.#labelled(key, label, html('select', {}, items), allowed);
  }

  checkbox(key: K, label: string): HTMLElement {
    const box = html('input', { type: 'checkbox', oninput: () => this.#edit(key, box.checked ? ON : '') });
    this.#form.watch(key, (value) => (box.checked = value === ON));
    this.#form.register(key, { label, allowed: ['', ON] });
    return html('label', 'checkbox', box, label);
  }

  #edit(key: K, value: string): void {
    this.#form.edit({ [key]: value } as Partial<Values<K>>);
  }

  #labelled(key: K, label: string, control: Control, allowed?: readonly string[], numbered?: NumberedBox): HTMLElement {
    const id = (control.id = `field-${++count}`);
    const problem = html('p', { class: 'problem', id: `${id}-problem`, role: 'alert' });
    control.setAttribute('aria-describedby', problem.id);
    control.addEventListener('input', () => this.#edit(key, control.value));
    this.#form.watch(key, (value) => {
      if (control.value !== value) control.value = value;
      numbered?.renumber();
    });
    this.#form.register(key, {
      label,
      allowed,
      complain: (found) => {
        const message = found ? sentence(found.message) : '';
        control.ariaInvalid = String(message !== '');
        if (problem.textContent !== message) fill(problem, message);
        numbered?.mark(found?.line);
      },
      reveal: () => {
        control.closest('details')?.setAttribute('open', '');
        control.focus();
        numbered?.scrollToMark();
      },
    });
    return html('div', 'field', html('label', { for: id }, label), numbered?.element ?? control, problem);
  }
}

/** Fields side by side, wrapping on a narrow screen. */
export function row(...fields: Child[]): HTMLElement {
  return html('div', 'row', fields);
}
