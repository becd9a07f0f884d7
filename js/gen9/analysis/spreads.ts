// The least EVs that survive an attack, and the least that knock out with one.
import { checkBoolean, checkInteger, checkObject, refuse } from '../../core/check.ts';
import { queryInFormat } from '../../formats/spell-out.ts';
import type { Gen9Core } from '../core.ts';
import { NATURES } from '../data/names.generated.ts';
import type { PokemonSet } from '../sets.ts';
import { STATS, type Stats } from '../vocabulary.ts';
import { QUERY_FIELDS, readAttack, measure, type DamageQuery } from './calculator.ts';
import { MOST_USES, type TargetDamage } from './damage.ts';
import { SURROUNDINGS } from './matchup.ts';

type Stat = keyof Stats;

export interface SpreadQuery extends DamageQuery {
  /** How many uses of the move, each of which hits. 1 by default. */
  uses?: number;
  /** The share of the damage rolls for which it must hold, such as 15 / 16. All of them by default. */
  chance?: number;
  /** Every hit is critical. By default none is, unless it must be. */
  critical?: boolean;
}

export interface Spread {
  nature: string;
  /** The stats that decide it, each with what it needs. */
  needs: Partial<Stats>;
  /** The whole spread: `needs`, and the set's own EVs in the other stats. */
  evs: Stats;
  /** Whether `evs` are within the total that the game allows. */
  fits: boolean;
  /** That it survives, or that it knocks out. */
  chance: number;
  /** Of one use. */
  rolls: number[];
  /** The defender's. */
  hp: number;
}

const EVS = { step: 4, each: 252, total: 510 };
const STAT_POINTS = { step: 1, each: 32, total: 66 };
/** Body Press attacks with Defense, Electro Ball with Speed and Final Gambit with HP. */
const DECIDING = { attacker: ['atk', 'spa', 'def', 'spe', 'hp'], defender: ['def', 'spd'] } as const;
const ROUNDING = 1e-9;

/** The cheapest spread with the set's own nature, and then with one that raises the stat, if that is cheaper. */
export function leastSpreads(core: Gen9Core, given: SpreadQuery, role: 'attacker' | 'defender'): Spread[] {
  const search = new SpreadSearch(core, given, role);
  const { nature } = search.set;
  const stats = search.decidingStats();
  const own = search.cheapest(stats.map((stat) => [stat, nature]));
  const raising = stats.flatMap((stat) => (stat === 'hp' ? [] : [[stat, search.natureRaising(stat)] as const]));
  const raised = search.cheapest(raising);
  return [own, raised && (!own || costOf(raised) < costOf(own)) ? raised : undefined].flatMap((found) => found ?? []);
}

function costOf({ needs }: Pick<Spread, 'needs'>): number {
  return Object.values(needs).reduce((sum, amount) => sum + amount, 0);
}

class SpreadSearch {
  readonly set: PokemonSet;
  private readonly core: Gen9Core;
  private readonly role: 'attacker' | 'defender';
  private readonly scale: typeof EVS;
  private readonly wanted: number;
  /** A defender whose HP is given keeps it, so more HP EVs would not help it. */
  private readonly spendsOnHp: boolean;
  private readonly damageTo: (set: PokemonSet) => TargetDamage;

  constructor(core: Gen9Core, given: SpreadQuery, role: 'attacker' | 'defender') {
    const [query, levels] = queryInFormat(9, given, SURROUNDINGS);
    checkObject(query, 'the query', [...QUERY_FIELDS, 'chance', 'critical']);
    const { chance = 1, uses = 1, critical = false } = query;
    if (!(typeof chance === 'number' && chance > 0 && chance <= 1)) refuse('chance', 'above 0 and at most 1', chance);
    checkInteger(uses, 'uses', 1, MOST_USES);
    const rolls = checkBoolean(critical, 'critical') ? { crit: 0 } : {};
    const attack = readAttack(core, query, levels);
    this.core = core;
    this.role = role;
    this.set = attack[role].set;
    this.scale = query.game === 'champions' ? STAT_POINTS : EVS;
    this.wanted = chance - ROUNDING;
    this.spendsOnHp = role === 'defender' && attack.defender.state.hp === undefined;
    this.damageTo = (set) => {
      const changed = { ...attack, [role]: { ...attack[role], set } };
      const [target] = measure(core, changed, { ...query, uses }, levels, rolls).targets;
      return critical ? Object.assign(target, { rolls: target.criticalRolls }) : target;
    };
  }

  /** Those that change the damage. If none does, as with Seismic Toss, the first stands for them all. */
  decidingStats(): Stat[] {
    const rollsWith = (stat: Stat, amount: number): string =>
      this.damageTo({ ...this.set, evs: { ...this.set.evs, [stat]: amount } }).rolls.join();
    const candidates: readonly Stat[] = DECIDING[this.role];
    const deciding = candidates.filter((stat) => rollsWith(stat, 0) !== rollsWith(stat, this.scale.each));
    return deciding.length ? deciding : [this.role === 'defender' ? 'hp' : 'atk'];
  }

  /** It lowers what the set's own nature does, or else the weaker of the attacking stats. */
  natureRaising(stat: Stat): string {
    const { dex } = this.core;
    const numberOf = (name: Stat): number => STATS.indexOf(name) - 1;
    const [plus, minus] = NATURES[this.set.nature];
    const { atk, spa } = dex.baseStats(dex.species.numberOf(this.set.species));
    const spare = numberOf(stat === 'spa' || (stat !== 'atk' && atk <= spa) ? 'atk' : 'spa');
    const lowered = plus !== minus && minus !== numberOf(stat) ? minus : spare;
    return Object.keys(NATURES).find((name) => NATURES[name].join() === [numberOf(stat), lowered].join())!;
  }

  /** Of two that cost the same, the one with more HP, which helps against other attacks too. */
  cheapest(ways: readonly (readonly [stat: Stat, nature: string])[]): Spread | undefined {
    const { step, each } = this.scale;
    let best: Spread | undefined;
    for (const [stat, nature] of ways) {
      const mostHp = this.spendsOnHp && stat !== 'hp' ? each : 0;
      // More HP is not always better, as when it keeps a Berry from being eaten, so every amount is tried.
      for (let hp = 0; hp <= mostHp; hp += step) {
        const most = Math.min(each, best ? costOf(best) - hp : each);
        const attempt = (amount: number): Spread => this.attempt({ ...(mostHp && { hp }), [stat]: amount }, nature);
        best = this.least(attempt, most) ?? best;
      }
    }
    return best;
  }

  /** Bisects, since more of the deciding stat never does worse. */
  private least(attempt: (amount: number) => Spread, most: number): Spread | undefined {
    const { step } = this.scale;
    let found: Spread | undefined;
    for (let [low, high, steps] = [0, most / step, most / step]; low <= high; steps = (low + high) >> 1) {
      const spread = attempt(steps * step);
      if (spread.chance >= this.wanted) [found, high] = [spread, steps - 1];
      else low = steps + 1;
    }
    return found;
  }

  private attempt(needs: Partial<Stats>, nature: string): Spread {
    const evs = { ...this.set.evs, ...needs };
    const { knockout, rolls, hp } = this.damageTo({ ...this.set, evs, nature });
    const chance = this.role === 'attacker' ? knockout.at(-1)! : 1 - knockout.at(-1)!;
    return { nature, needs, evs, fits: costOf({ needs: evs }) <= this.scale.total, chance, rolls, hp };
  }
}
