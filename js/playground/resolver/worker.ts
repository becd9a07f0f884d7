import { createGen9 } from '../../gen9/index.ts';
import { answer, lazy } from '../shell/answer.ts';
import type { Setup } from './inputs.ts';
import { playTurns, type Resolution } from './play.ts';

const load = lazy(createGen9);

const methods = {
  play: async (setup: Setup): Promise<Resolution> => playTurns(await load(), setup),
};

export type ResolverApi = typeof methods;
answer(methods);
