export interface ChannelOptions {
  /** What becomes of the text that is written. Without it, the channel is only for reading. */
  write?: (chunk: string) => void;
  writeEnd?: () => void;
}

interface Sink {
  write(chunk: string): unknown;
  writeEnd?(): unknown;
}

interface Listener {
  chunk(chunk: string): void;
  error(error: unknown): void;
  end(): void;
}

type Step = IteratorResult<string, undefined>;

const DONE: Step = { value: undefined, done: true };

/** A stream of text chunks with the methods of Pokémon Showdown's object streams. Read it with `for await`. */
export class Channel implements AsyncIterableIterator<string, undefined> {
  /** No more will be pushed. */
  atEOF = false;
  /** The chunks that wait to be read. */
  buf: string[] = [];
  readonly #options: ChannelOptions;
  /** Each is thrown to a reader once, after the chunks that wait. */
  readonly #errors: unknown[] = [];
  readonly #readers: { resolve(step: Step): void; reject(error: unknown): void }[] = [];
  #listener: Listener | undefined;

  constructor(options: ChannelOptions = {}) {
    this.#options = options;
  }

  write(chunk: string): void {
    if (!this.#options.write) throw new TypeError('this stream is only for reading');
    this.#options.write(chunk);
  }

  async writeEnd(): Promise<void> {
    this.#options.writeEnd?.();
  }

  push(chunk: string): void {
    if (this.atEOF) return;
    if (this.#listener) this.#listener.chunk(chunk);
    else if (this.#readers.length) this.#readers.shift()!.resolve({ value: chunk, done: false });
    else this.buf.push(chunk);
  }

  pushError(error: unknown): void {
    if (this.#listener) this.#listener.error(error);
    else if (this.#readers.length) this.#readers.shift()!.reject(error);
    else this.#errors.push(error);
  }

  pushEnd(): void {
    this.atEOF = true;
    this.#listener?.end();
    for (const reader of this.#readers.splice(0)) reader.resolve(DONE);
  }

  /** @internal Hands everything to `listener` as it comes, which saves a promise for each chunk. */
  listen(listener: Listener): void {
    this.#listener = listener;
    for (const chunk of this.buf.splice(0)) listener.chunk(chunk);
    for (const error of this.#errors.splice(0)) listener.error(error);
    if (this.atEOF) listener.end();
  }

  next(): Promise<Step> {
    if (this.buf.length) return Promise.resolve({ value: this.buf.shift()!, done: false });
    if (this.#errors.length) return Promise.reject(this.#errors.shift());
    if (this.atEOF) return Promise.resolve(DONE);
    return new Promise((resolve, reject) => this.#readers.push({ resolve, reject }));
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** The next chunk, or null at the end. */
  async read(): Promise<string | null> {
    return (await this.next()).value ?? null;
  }

  /** The same, leaving the chunk to be read. */
  async peek(): Promise<string | null> {
    const chunk = await this.read();
    if (chunk !== null) this.buf.unshift(chunk);
    return chunk;
  }

  async readAll(): Promise<string[]> {
    const chunks: string[] = [];
    for await (const chunk of this) chunks.push(chunk);
    return chunks;
  }

  async pipeTo(sink: Sink, { noEnd = false } = {}): Promise<void> {
    for await (const chunk of this) await sink.write(chunk);
    if (!noEnd) await sink.writeEnd?.();
  }

  destroy(): void {
    this.buf = [];
    this.pushEnd();
  }
}
