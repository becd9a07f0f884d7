// Spreads for sets whose own are not known.
import type { LooseSet } from './clues.ts';
import type { Game, Stats } from './game.ts';
import { NATURES } from '../../gen9/data/names.generated.ts';

type Stat = keyof Stats;
type Points = Record<Stat, number>;

const STATS: readonly Stat[] = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];
const MOST_REMEMBERED = 4096;
/** Slower than this against its best attack, a Pokémon is taken to be built for bulk. */
const FAST_ENOUGH = 0.75;

/** How a game's IVs and EVs add up: each point is worth one stat point at level 100. */
interface Scale {
  most: number;
  iv(points: number): number;
  ev(points: number): number;
}

const SCALES: Record<string, Scale> = {
  // Odd DVs keep that of HP at 15.
  1: {
    most: 93,
    iv: (points) => (points < 30 ? 2 : 30),
    ev: (points) => 4 * Math.max(0, points - (points < 30 ? 2 : 30)),
  },
  9: { most: 94, iv: (points) => Math.min(points, 31), ev: (points) => 4 * Math.max(0, points - 31) },
  champions: { most: 32, iv: () => 31, ev: (points) => points },
};

const scaleOf = (game: Game, options: { game?: unknown }): Scale => SCALES[String(options.game ?? game.gen)];
const mapStats = (value: (stat: Stat) => number): Points =>
  Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Points;
const remembered = new Map<string, object>();

/** Full in its better attack, and in Speed or else HP. */
export function usualSpread(game: Game, set: LooseSet, options: object): object {
  if (game.gen === 1) return {};
  const { stats } = game.measure(set, options);
  const attack = stats.atk >= stats.spa ? 'atk' : 'spa';
  const { ev, most } = scaleOf(game, options);
  return { evs: { [attack]: ev(most), [stats.spe >= FAST_ENOUGH * stats[attack] ? 'spe' : 'hp']: ev(most) } };
}

/** The set, with a spread and nature that give these stats if any do. */
export function withStats(
  game: Game,
  set: LooseSet,
  wanted: Partial<Stats>,
  forme: string | undefined,
  options: object,
): LooseSet {
  const given = STATS.filter((stat) => wanted[stat] !== undefined);
  const measure = (spread: object): Stats => game.measure({ ...set, ...spread }, options, forme).stats;
  const own = measure({});
  if (given.every((stat) => own[stat] === wanted[stat])) return set;
  const goal = { ...own, ...wanted };
  const key = JSON.stringify([game.gen, (options as { game?: string }).game, forme ?? set.species, set.level, goal]);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, findSpread(game, goal, measure, options, set.nature));
  return { ...set, ...remembered.get(key) };
}

function findSpread(
  game: Game,
  goal: Stats,
  measure: (spread: object) => Stats,
  options: object,
  ownNature: unknown,
): object {
  const scale = scaleOf(game, options);
  const attempt = (nature: unknown): { spread: object; off: Points } => {
    const spreadAt = (points: Points): object => {
      const ivs = mapStats((stat) => (game.gen === 1 && stat === 'hp' ? 30 : scale.iv(points[stat])));
      const others = game.gen === 1 ? { dvs: undefined, statExp: undefined } : { nature };
      return { ...others, ivs, evs: mapStats((stat) => scale.ev(points[stat])) };
    };
    // All six stats are bisected at once.
    const [low, high] = [mapStats(() => 0), mapStats(() => scale.most)];
    while (STATS.some((stat) => low[stat] < high[stat])) {
      const middle = mapStats((stat) => (low[stat] + high[stat]) >> 1);
      const stats = measure(spreadAt(middle));
      for (const stat of STATS) {
        if (stats[stat] >= goal[stat]) high[stat] = middle[stat];
        else low[stat] = Math.min(high[stat], middle[stat] + 1);
      }
    }
    const stats = measure(spreadAt(low));
    return { spread: spreadAt(low), off: mapStats((stat) => stats[stat] - goal[stat]) };
  };
  const isExact = ({ off }: { off: Points }): boolean => STATS.every((stat) => !off[stat]);
  const first = attempt(ownNature);
  if (game.gen === 1 || isExact(first)) return first.spread;
  for (const nature of Object.keys(NATURES)) {
    const next = attempt(nature);
    if (isExact(next)) return next.spread;
  }
  return first.spread;
}
