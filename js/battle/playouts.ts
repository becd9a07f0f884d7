import { checkBoolean, checkInteger, checkList, checkObject, refuse } from '../core/check.ts';
import { seedNumber, type Seed } from '../core/seed.ts';
import { isOwnViewPolicy } from './own-view.ts';
import { isPolicyName, POLICY_WORDS, type Policy } from './types.ts';

export const DEFAULT_BATTLES = 10_000;
/** A long job reports on only this many, which give a share to within a point, and plays the rest at full speed. */
export const REPORT_BATTLES = 10_000;
const DEFAULT_MAX_TURNS = 1000;
const MOST_TURNS = 60_000;

export interface PlayoutOptions<B> {
  /** Battle number i depends only on the seed and i. Random by default. */
  seed?: Seed;
  /** The number of the first battle, for splitting a job. 0 by default. */
  first?: number;
  /** One policy for both sides, or one each. `greedy` by default. */
  policy?: Policy<B> | readonly [Policy<B>, Policy<B>];
  /** A battle is unfinished after this many more turns. 1,000 by default. */
  maxTurns?: number;
  /** Also gives a `report` on each Pokémon. Off by default. */
  report?: boolean;
}

export interface PlayoutsOptions<B> extends PlayoutOptions<B> {
  /** 10,000 by default. */
  battles?: number;
}

export interface Plan<B> {
  seed: number;
  first: number;
  battles: number;
  policies: readonly [Policy<B>, Policy<B>];
  maxTurns: number;
  report: boolean;
}

export function planPlayouts<B>(options: PlayoutsOptions<B>): Plan<B> {
  checkObject(options, 'options', ['battles', 'seed', 'first', 'policy', 'maxTurns', 'report']);
  const { battles = DEFAULT_BATTLES, seed, first = 0, policy = 'greedy', maxTurns = DEFAULT_MAX_TURNS } = options;
  const [p1, p2] = Array.isArray(policy) ? checkList(policy, 'policy', 2, 2) : [policy, policy];
  return {
    seed: seedNumber(seed),
    first: checkInteger(first, 'first', 0),
    battles: checkInteger(battles, 'battles', 0),
    policies: [checkPolicy(p1), checkPolicy(p2)],
    maxTurns: checkInteger(maxTurns, 'maxTurns', 1, MOST_TURNS),
    report: checkBoolean(options.report ?? false, 'report'),
  };
}

function checkPolicy<B>(policy: unknown): Policy<B> {
  if (typeof policy === 'function' || isOwnViewPolicy(policy) || isPolicyName(policy)) return policy as Policy<B>;
  return refuse('policy', `a function, { ownView }, ${POLICY_WORDS}`, policy);
}

/** A small generator (SFC32) for callers' policies, apart from every stream that a battle draws on. */
export function policyRandom(seed: number, battle: number): () => number {
  let [a, b, c, count] = [seed | 0, (seed / 2 ** 32) | 0, battle | 0, (battle / 2 ** 32 + 1) | 0];
  const next = (): number => {
    const bits = (a + b + count++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + bits) | 0;
    return (bits >>> 0) / 2 ** 32;
  };
  for (let round = 0; round < 15; round++) next();
  return next;
}
