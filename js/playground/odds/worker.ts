import { answer } from '../shell/answer.ts';
import type { Gen1Odds } from './gen1.ts';
import type { Gen9Odds, LeastSpreads } from './gen9.ts';
import type { Attack } from './inputs.ts';

/** Only the generation that is asked for is downloaded. */
const methods = {
  gen1: async (values: Attack): Promise<Gen1Odds> => (await import('./gen1.ts')).gen1Odds(values),
  gen9: async (values: Attack): Promise<Gen9Odds> => (await import('./gen9.ts')).gen9Odds(values),
  spreads: async (values: Attack): Promise<LeastSpreads[]> => (await import('./gen9.ts')).leastSpreads(values),
};

export type OddsApi = typeof methods;
answer(methods);
