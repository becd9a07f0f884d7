// In a worker: one Gen 9 or Champions attack, and the least spreads that survive it or knock out with it.
import {
  createGen9,
  type Combatant,
  type Damage,
  type DamageQuery,
  type Gen9,
  type Spread,
  type TargetDamage,
} from '../../gen9/index.ts';
import { readSpread } from '../../teams/spread.ts';
import { lazy } from '../shell/answer.ts';
import type { Attack, Role } from './inputs.ts';
import { assemble, blameField, conditionParts, identityParts, partOf, stagesOf } from './parts.ts';

export interface Gen9Odds extends Omit<Damage, 'targets'> {
  attacker: string;
  target: TargetDamage;
}

export interface LeastSpreads {
  uses: number;
  survive: Spread[];
  knockOut: Spread[];
}

const load = lazy(createGen9);

function rulesOf({ game }: Attack): object {
  return game === 'champions' ? { game, level: 50 } : {};
}

function combatantOf(gen9: Gen9, values: Attack, role: Role): Combatant {
  const parts = [
    ...identityParts(values, role),
    ...partOf(values, role, 'item', (item) => ({ item })),
    ...partOf(values, role, 'ability', (ability) => ({ ability })),
    ...partOf(values, role, 'nature', (nature) => ({ nature })),
    ...partOf(values, role, 'evs', (text) => {
      const { stats, nature } = readSpread(text);
      return { evs: stats, ...(nature && { nature }) };
    }),
    ...(values.game === 'gen9' ? partOf(values, role, 'tera', (teraType) => ({ teraType, terastallized: true })) : []),
    ...conditionParts(values, role),
  ];
  const set = assemble(parts, (whole) => {
    gen9.damage({ ...rulesOf(values), attacker: whole as Combatant, defender: whole as Combatant, move: 'Protect' });
    return whole;
  });
  return { ...set, boosts: stagesOf(values, role, 9) } as Combatant;
}

function queryOf(gen9: Gen9, values: Attack): DamageQuery {
  // Left blank, it is whatever an ability brings.
  const climate = (name: string): string | undefined => (name === 'none' ? '' : name || undefined);
  const screens = { ...(values.reflect && { reflect: 5 }), ...(values.lightScreen && { lightscreen: 5 }) };
  return {
    ...rulesOf(values),
    attacker: combatantOf(gen9, values, 'attacker'),
    defender: combatantOf(gen9, values, 'defender'),
    move: values.move,
    format: values.doubles ? 'doubles' : 'singles',
    weather: climate(values.weather),
    terrain: climate(values.terrain),
    defenderSide: { conditions: screens },
  } as DamageQuery;
}

export async function gen9Odds(values: Attack): Promise<Gen9Odds> {
  const gen9 = await load();
  const query = queryOf(gen9, values);
  return blameField('move', () => {
    const { targets, ...damage } = gen9.damage(query);
    if (damage.category === 'status') throw new Error(`${damage.move} has no damage of its own`);
    const [{ species }] = gen9.parseTeam([{ species: values.attacker, moves: [damage.move] }]);
    return { ...damage, attacker: species, target: { ...targets[0] } };
  });
}

export async function leastSpreads(values: Attack): Promise<LeastSpreads[]> {
  const gen9 = await load();
  const query = queryOf(gen9, values);
  return [1, 2].map((uses) => ({
    uses,
    survive: gen9.leastToSurvive({ ...query, uses }),
    knockOut: gen9.leastToKnockOut({ ...query, uses }),
  }));
}
