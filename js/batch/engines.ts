import type { Engine } from '../battle/engine.ts';

/** Loads only the generation that is asked for. */
export async function loadEngine(gen: 1 | 9, content?: object): Promise<Engine> {
  if (gen === 1) return (await import('../gen1/index.ts')).createGen1();
  return (await import('../gen9/index.ts')).createGen9(content && ({ content } as object));
}
