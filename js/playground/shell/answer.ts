// A worker's side of a `Remote`.
import { Problem, type ProblemData } from './problem.ts';

export type Methods = Record<string, (...args: never[]) => unknown>;

export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; problem: ProblemData };

export function answer(methods: Methods): void {
  addEventListener('message', async ({ data: { id, method, args } }: MessageEvent<Call>) => {
    try {
      postMessage({ id, value: await methods[method](...(args as never[])) } satisfies Reply);
    } catch (error) {
      const { message, field, line, remedy } = Problem.from(error);
      postMessage({ id, problem: { message, field, line, remedy } } satisfies Reply);
    }
  });
}

/** Loads something at its first use, and again after a failure. */
export function lazy<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined;
  return async () => (loaded ??= await load());
}
