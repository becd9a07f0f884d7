import type { Call, Methods, Reply } from './answer.ts';
import { failedDownload, Problem } from './problem.ts';

interface Pending {
  call: Call;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** How long a cancelled call may keep its worker busy before the worker is replaced. */
const GRACE = 250;

function stopped(cause: string): Problem {
  return new Problem(`the work stopped: ${cause}`, undefined, { remedy: 'retry' });
}

/** Calls a web worker's methods. A method that can be cancelled must keep no state, as its worker may be replaced. */
export class Remote<Api extends Methods> {
  readonly #start: () => Worker;
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #isReady = false;
  #lastId = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  async call<Method extends keyof Api & string>(
    signal: AbortSignal | null,
    method: Method,
    ...args: Parameters<Api[Method]>
  ): Promise<Awaited<ReturnType<Api[Method]>>> {
    signal?.throwIfAborted();
    const call = { id: ++this.#lastId, method, args };
    const cancel = (): void => void setTimeout(() => this.#abandon(call.id), GRACE);
    signal?.addEventListener('abort', cancel);
    try {
      const value = await new Promise((resolve, reject) => {
        this.#pending.set(call.id, { call, resolve, reject });
        this.#send(call);
      });
      signal?.throwIfAborted();
      return value as Awaited<ReturnType<Api[Method]>>;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  #send(call: Call): void {
    if (!this.#worker) {
      this.#worker = this.#start();
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.#receive(data);
      this.#worker.onerror = ({ message }): void => this.#fail(message ? stopped(message) : failedDownload());
    }
    this.#worker.postMessage(call);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  #receive(reply: Reply): void {
    this.#isReady = true;
    const pending = this.#take(reply.id);
    if ('value' in reply) return pending?.resolve(reply.value);
    const problem = new Problem(reply.problem.message, reply.problem.field, reply.problem);
    pending?.reject(problem);
    // A worker remembers a script that it could not download, so only a new one can try again.
    if (problem.remedy === 'retry') this.#fail(problem);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }

  /** A worker that has never answered is still loading, and a new one would be no quicker. */
  #abandon(id: number): void {
    if (!this.#isReady || !this.#pending.has(id)) return;
    this.#take(id)!.reject(new Problem('cancelled'));
    this.#stop();
    for (const { call } of this.#pending.values()) this.#send(call);
  }

  #fail(problem: Problem): void {
    this.#stop();
    for (const id of this.#pending.keys()) this.#take(id)!.reject(problem);
  }
}
