import type { Methods } from './answer.ts';
import { Remote } from './remote.ts';

const MOST_WORKERS = 16;

/** A worker for each core. Each starts at its first call. */
export function crewOf<Api extends Methods>(start: () => Worker): Remote<Api>[] {
  return Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) },
    () => new Remote<Api>(start),
  );
}

/**
 * Has every worker do one `task` after another, until one returns false. The first task runs alone, so that a refusal
 * starts no other worker. After a failure the others stop too.
 */
export async function shareOut<Api extends Methods>(
  crew: readonly Remote<Api>[],
  signal: AbortSignal,
  task: (worker: Remote<Api>, signal: AbortSignal) => Promise<boolean>,
): Promise<void> {
  const failed = new AbortController();
  const either = AbortSignal.any([signal, failed.signal]);
  const work = async (worker: Remote<Api>): Promise<void> => {
    while (await task(worker, either));
  };
  if (await task(crew[0], either)) await Promise.all(crew.map(work)).finally(() => failed.abort());
}
