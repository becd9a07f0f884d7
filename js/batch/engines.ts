import type { Engine } from '../battle/engine.ts';
import { CartwrightError } from '../core/errors.ts';

/** Loads only the generation that is asked for. */
export async function loadEngine(gen: 1 | 9, content?: object): Promise<Engine> {
  if (gen === 1) return (await import('../gen1/index.ts')).createGen1();
  throw new CartwrightError('unsupported', `Gen 9${content ? ' content' : ''} is not implemented`);
}
