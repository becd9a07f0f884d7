// The stats and the weight of a Gen 9 Pokémon after the moves that change them.
import type { Seen, Stay } from './seen.ts';
import { setOf, type Deal, type Evidence, type Json } from './sketch.ts';

const STATS = ['atk', 'def', 'spa', 'spd', 'spe'] as const;
const SHED_HECTOGRAMS = 1000;

/** By move, the stats that its user and its target share or swap. */
export const TRADED: Partial<Record<string, readonly (typeof STATS)[number][]>> = {
  powersplit: ['atk', 'spa'],
  guardsplit: ['def', 'spd'],
  speedswap: ['spe'],
};

export interface Trade {
  move: string;
  /** Each as it was then. */
  parties: { seen: Seen; stay: Stay; forme: string }[];
}

/** The fields of a position. A new forme brings its own stats. */
export function changedStats(evidence: Evidence, deal: Deal, trades: readonly Trade[], seen: Seen): Json {
  const { mon, stay } = seen;
  const measure = (who: Seen, when: Stay, forme: string): ReturnType<Deal['measure']> =>
    deal.measure(setOf(evidence, deal, when.onsets.get('transform')?.source ?? who), forme);
  const traded = new Map<Stay, { forme: string; stats: Record<string, number> }>();
  const statsOf = (party: Trade['parties'][number]): Record<string, number> => {
    if (traded.get(party.stay)?.forme !== party.forme)
      traded.set(party.stay, { forme: party.forme, stats: { ...measure(party.seen, party.stay, party.forme).stats } });
    return traded.get(party.stay)!.stats;
  };
  for (const { move, parties } of trades) {
    const [user, target] = parties.map(statsOf);
    for (const stat of TRADED[move]!) {
      const mean = (user[stat] + target[stat]) >> 1;
      [user[stat], target[stat]] = move === 'speedswap' ? [target[stat], user[stat]] : [mean, mean];
    }
  }
  const json: Json = {};
  const isSwapped = 'powertrick' in mon.volatiles !== 'powershift' in mon.volatiles;
  if (isSwapped || traded.has(stay)) {
    const own = statsOf({ seen, stay, forme: mon.speciesForme });
    const stats = isSwapped ? { ...own, atk: own.def, def: own.atk } : own;
    json.stats = STATS.map((stat) => stats[stat]);
  }
  const sheddings = mon.volatiles.autotomize?.level;
  if (sheddings)
    json.hectograms = Math.max(1, measure(seen, stay, mon.speciesForme).hectograms! - sheddings * SHED_HECTOGRAMS);
  return json;
}
