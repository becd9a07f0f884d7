// What a job does where its caller has not said.
import { DEFAULT_BATTLES } from '../battle/playouts.ts';
import { checkString } from '../core/check.ts';
import { budgetOfPolicy } from '../search/budget.ts';
import type { BatchOptions, BatchPolicy } from './options.ts';

/** For a matrix, each team's against each other team. Under search, a usual `sim` takes some seconds on two cores. */
export const USUAL_BATTLES = {
  sim: { search: 400, otherwise: DEFAULT_BATTLES },
  matrix: { search: 50, otherwise: 1000 },
};

export type Settled<Options> = Options & { battles: number; policy: BatchPolicy | readonly [BatchPolicy, BatchPolicy] };

export function usesSearch(policy: BatchOptions['policy']): boolean {
  return [policy].flat().some((each) => budgetOfPolicy(each) !== undefined);
}

/** `isStored` says that the battles start from a position or from records, which have their own levels and leads. */
export async function withDefaults<Options extends BatchOptions>(
  kind: keyof typeof USUAL_BATTLES,
  given: Options,
  isStored = false,
): Promise<Settled<Options>> {
  const options = given.checkpoint === undefined ? given : await asCheckpointBegan(given, isStored);
  const { policy = 'search', battles = USUAL_BATTLES[kind][usesSearch(policy) ? 'search' : 'otherwise'] } = options;
  return { ...options, policy, battles };
}

async function asCheckpointBegan<Options extends BatchOptions>(given: Options, isStored: boolean): Promise<Options> {
  const { Checkpoint } = await import('./checkpoint.ts');
  const { withDefaultsOfVersion1 } = await import('./checkpoint-1.ts');
  const { beganInVersion1 } = new Checkpoint(checkString(given.checkpoint, 'checkpoint'));
  return beganInVersion1 ? withDefaultsOfVersion1(given, isStored) : given;
}
