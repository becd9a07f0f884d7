import { MOST_USES } from '../../../assembly/battle/limits.ts';
import { Hit } from '../../../build/gen1.layout.ts';
import { checkInteger, checkObject } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Gen1Core } from '../core.ts';
import { MOVES } from '../names.ts';
import { combatantOf, type Combatant, type CombatantSource } from './combatant.ts';
import type { AttackRules, Luck } from './luck.ts';
import { DamageTable, type DamageEntry } from './table.ts';

export interface AttackQuery extends AttackRules {
  attacker: CombatantSource;
  defender: CombatantSource;
  move: string;
}

export interface DamageQuery extends AttackQuery {
  /** The knockout chances go up to this many uses. 8 by default. */
  uses?: number;
}

/** One way for an attack to hit. */
export interface DamageOutcome {
  p: number;
  /** Of all its hits together. */
  damage: number;
  critical: boolean;
  /** 217 to 255, or null if the damage has no roll. */
  roll: number | null;
}

export interface Damage extends Required<DamageEntry>, Luck {
  hp: number;
  maxHp: number;
  /** Their probabilities add up to `hitChance`. */
  outcomes: DamageOutcome[];
}

export const DEFAULT_USES = 8;
const ATTACK_FIELDS = ['attacker', 'defender', 'move', 'rng', 'place', 'desyncClause'];

/** Checks what every query about one attack has, and allows `otherFields`. */
export function readAttack(core: Gen1Core, query: AttackQuery, otherFields: string[]): [Combatant, Combatant, number] {
  checkObject(query, 'the query', [...ATTACK_FIELDS, ...otherFields]);
  const move = MOVES.numberOf(query.move);
  if (!core.wasm.isAttackWithDamage(move)) {
    const instead = 'ask for the odds of a turn instead';
    throw new CartwrightError('unsupported', `${MOVES.names[move]} has no damage of its own; ${instead}`);
  }
  return [combatantOf(core, query.attacker, 'attacker'), combatantOf(core, query.defender, 'defender'), move];
}

export function damage(core: Gen1Core, query: DamageQuery): Damage {
  const [attacker, defender] = readAttack(core, query, ['uses']);
  const { move, rng, place, desyncClause } = query;
  const uses = checkInteger(query.uses ?? DEFAULT_USES, 'uses', 1, MOST_USES);
  const table = new DamageTable(core, {
    attackers: [attacker],
    defenders: [defender],
    moves: [move],
    uses,
    rng,
    place,
    desyncClause,
  });
  const entry = table.get(0, 0, 0) as Required<DamageEntry>;
  const { hp, maxHp } = defender;
  return Object.assign(entry, { rng: table.rng, place: table.place, hp, maxHp, outcomes: readHits(core) });
}

function readHits({ wasm, memory }: Gen1Core): DamageOutcome[] {
  const outcomes: DamageOutcome[] = [];
  for (let at = wasm.hitAt(0); at; at = wasm.hitAt(outcomes.length)) {
    outcomes.push({
      p: memory.getFloat64(at + Hit.chance, true),
      damage: memory.getUint32(at + Hit.damage, true),
      critical: memory.getUint8(at + Hit.critical) !== 0,
      roll: memory.getUint8(at + Hit.roll) || null,
    });
  }
  return outcomes;
}
