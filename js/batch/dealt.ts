// The teams of a job in a random format, which is given none.
import { DEFAULT_BATTLES } from '../battle/playouts.ts';
import { checkInteger, checkString } from '../core/check.ts';
import { seedNumber } from '../core/seed.ts';
import { playableFormat } from '../formats/formats.ts';
import { settleTerms } from '../formats/terms.ts';
import { dealerFor, teamSeed } from '../showdown/random-teams.ts';
import type { NamedTeam } from './entrants.ts';
import type { BatchOptions } from './options.ts';

/** Dealing a team takes as long as fifty battles under `greedy`. */
const MOST_PAIRS = 1000;

export interface Dealt {
  /** To be taken in pairs. Each pair comes twice, once from each side, so that neither policy has the better teams. */
  teams: NamedTeam[];
  /** The job's own, from which they came. */
  seed: number;
}

/** Nothing unless the format deals its teams. */
export async function dealTeams(options: BatchOptions): Promise<Dealt | undefined> {
  const format = playableFormat((await settleTerms(options, [])).basis.format ?? '');
  if (!format?.random) return undefined;
  const battles = checkInteger(options.battles ?? DEFAULT_BATTLES, 'battles', 1);
  const seed = seedNumber(options.seed ?? (await storedSeed(options)));
  const deal = await dealerFor(format);
  const team = (index: number): NamedTeam => ({ name: `random team ${index + 1}`, team: deal(teamSeed(seed, index)) });
  const teams = Array.from({ length: Math.min(Math.ceil(battles / 2), MOST_PAIRS) }, (_, pair) => {
    const [first, second] = [team(2 * pair), team(2 * pair + 1)];
    return [first, second, second, first];
  });
  return { teams: teams.flat().slice(0, 2 * battles), seed };
}

async function storedSeed({ checkpoint }: BatchOptions): Promise<number | undefined> {
  if (checkpoint === undefined) return undefined;
  return new (await import('./checkpoint.ts')).Checkpoint(checkString(checkpoint, 'checkpoint')).seed;
}
