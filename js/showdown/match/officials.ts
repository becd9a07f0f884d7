import type { Generation } from '../../formats/types.ts';
import type { Officials } from './referee.ts';

const LOADERS: Record<Generation, () => Promise<Officials>> = {
  1: async () =>
    (await import('./gen1-referee.ts')).gen1Officials(await (await import('../../gen1/engine.ts')).createGen1()),
  9: async () =>
    (await import('./gen9-referee.ts')).gen9Officials(await (await import('../../gen9/engine.ts')).createGen9()),
};

const loaded: Partial<Record<Generation, Officials | Promise<Officials>>> = {};

/** All matches of a generation share one engine, so only the first has to wait. */
export function officialsFor(gen: Generation): Officials | Promise<Officials> {
  return (loaded[gen] ??= LOADERS[gen]().then((officials) => (loaded[gen] = officials)));
}
