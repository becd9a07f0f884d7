// A tab's inputs, all held as text, and the work that follows from them.
import { quote } from '../../core/errors.ts';
import type { Child } from './dom.ts';
import { Output, type Field } from './output.ts';
import { Problem } from './problem.ts';

export type Values<K extends string> = Readonly<Record<K, string>>;

/** One input picks an example, which gives every other its default. */
export interface Examples<K extends string> {
  key: K;
  /** The first is the one that the tab opens with. */
  all: Readonly<Record<string, Values<K>>>;
  /** Picking another example leaves these as they are, if the reader has changed them. */
  kept?: readonly K[];
  /** An input that goes back to its default when one of the listed ones is edited. */
  outdated?: Partial<Record<K, readonly K[]>>;
}

/** Work that takes long calls `onProgress` once it has something to show, which clears any earlier refusal. */
type Work<K extends string> = (values: Values<K>, signal: AbortSignal, onProgress: () => void) => unknown;

interface Job<K extends string> {
  keys: readonly K[];
  restart(): void;
  problem?: Problem;
}

export class Form<K extends string> {
  /** Called after each edit. */
  onEdited: () => void = () => {};
  /** Called before each edit. */
  onEdit: (replacesWork: boolean) => void = () => {};
  #values = {} as Values<K>;
  readonly #examples: Examples<K>;
  readonly #fields = new Map<K, Field>();
  readonly #watchers: [K, (value: string) => void][] = [];
  readonly #jobs: Job<K>[] = [];

  constructor(examples: Examples<K>) {
    this.#examples = examples;
  }

  get values(): Values<K> {
    return this.#values;
  }

  /** What differs from the example, as a URL's query. */
  query(): string {
    const { key } = this.#examples;
    const defaults = { ...this.#example(this.#values[key]), [key]: this.#example()[key] };
    const changed = this.#entries().filter(([name, value]) => value !== defaults[name]);
    return String(new URLSearchParams(changed));
  }

  load(query: string): void {
    const given = new URLSearchParams(query);
    const defaults = Object.entries<string>(this.#example(given.get(this.#examples.key)));
    this.#apply(Object.fromEntries(defaults.map(([name, value]) => [name, given.get(name) ?? value])) as Values<K>);
  }

  edit(changes: Partial<Values<K>>): void {
    this.onEdit(changes[this.#examples.key] !== undefined);
    this.#apply({ ...this.#keptBy(changes), ...changes });
    this.onEdited();
  }

  watch(key: K, show: (value: string) => void): void {
    this.#watchers.push([key, show]);
  }

  /** For a problem that kept an edit from being made. The next answer clears it. */
  complain(key: K, problem: Problem): void {
    this.#fields.get(key)?.complain?.(problem);
  }

  register(key: K, field: Field): void {
    this.#fields.set(key, field);
  }

  /**
   * Shows `children` as the outcome of `work`, which runs whenever one of `keys` changes. A newer run cancels an older
   * one. A refusal appears here, and beside its input.
   */
  output(keys: readonly K[], work: Work<K>, ...children: Child[]): HTMLElement {
    const output = new Output(children);
    let latest: AbortController | undefined;
    let queue = Promise.resolve();
    const report = (problem?: Problem): void => {
      job.problem = problem;
      const key = problem?.field as K;
      if (!problem) output.succeed();
      else
        output.fail(problem, this.#fields.get(key), () =>
          problem.remedy === 'reset' ? this.#reset(key) : job.restart(),
        );
      this.#showProblems();
    };
    const run = async (signal: AbortSignal): Promise<void> => {
      try {
        signal.throwIfAborted();
        this.#checkAllowed(keys);
        await work(this.#values, signal, () => report());
        signal.throwIfAborted();
        report();
      } catch (error) {
        if (!signal.aborted) report(Problem.from(error));
      }
      if (!signal.aborted) output.end();
    };
    const job: Job<K> = {
      keys,
      restart: () => {
        latest?.abort();
        const { signal } = (latest = new AbortController());
        output.begin();
        queue = queue.then(() => run(signal));
      },
    };
    this.#jobs.push(job);
    return output.element;
  }

  /** The values that an edit leaves, before its own changes. */
  #keptBy(changes: Partial<Values<K>>): Values<K> {
    const { key, kept = [], outdated = {} } = this.#examples;
    const before = this.#example(this.#values[key]);
    if (changes[key] === undefined) {
      const stale = Object.entries<readonly K[]>(outdated).filter(([, causes]) =>
        causes.some((cause) => cause in changes),
      );
      return { ...this.#values, ...Object.fromEntries(stale.map(([name]) => [name, before[name as K]])) };
    }
    const edits = this.#entries().filter(([name, value]) => kept.includes(name) && value !== before[name]);
    return { ...this.#example(changes[key]), ...Object.fromEntries(edits) };
  }

  #reset(key: K): void {
    this.edit({ [key]: this.#example(this.#values[this.#examples.key])[key] } as Partial<Values<K>>);
  }

  #example(id?: string | null): Values<K> {
    const { all } = this.#examples;
    return id && Object.hasOwn(all, id) ? all[id] : Object.values(all)[0];
  }

  #entries(): [K, string][] {
    return Object.entries(this.#values) as [K, string][];
  }

  #apply(values: Values<K>): void {
    const changed = (Object.keys(values) as K[]).filter((key) => values[key] !== this.#values[key]);
    this.#values = values;
    for (const [key, show] of this.#watchers) if (changed.includes(key)) show(values[key]);
    for (const job of this.#jobs) if (job.keys.some((key) => changed.includes(key))) job.restart();
  }

  /** Only a link can hold a value that its menu does not. */
  #checkAllowed(keys: readonly K[]): void {
    for (const key of keys) {
      if (this.#fields.get(key)?.allowed?.includes(this.#values[key]) !== false) continue;
      throw new Problem(`the link gives ${quote(this.#values[key])}, which is not one of the choices`, key, {
        remedy: 'reset',
      });
    }
  }

  #showProblems(): void {
    for (const [key, field] of this.#fields) {
      field.complain?.(this.#jobs.find(({ problem }) => problem?.field === key)?.problem);
    }
  }
}
