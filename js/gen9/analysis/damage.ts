import { Progress } from '../../../assembly/battle/results.ts';
import { DAMAGE_ROLLS, Z_POWERED } from '../../../assembly/gen9/analysis/limits.ts';
import { Category, Roll } from '../../../assembly/gen9/terms.ts';
import { Assessment, Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { checkProgress } from '../../battle/outcomes.ts';
import { checkBoolean, checkInteger } from '../../core/check.ts';
import type { Gen9Battle } from '../battle.ts';
import type { Gen9Core } from '../core.ts';
import { categoryOf, type FailureCategory, type HitFlagName } from '../hit-flags.ts';
import type { PokemonRef } from '../log/event-types.ts';
import { pokemonRef } from '../log/events.ts';
import { readMoveUse, type MoveUse } from '../move-use.ts';
import { NO_SLOT } from '../places.ts';
import { readRolls, type SparseRolls } from '../rolls.ts';
import { TERRAINS, WEATHERS, type Snapshot } from '../snapshot.ts';
import { keysOf, type KeyOf } from '../vocabulary.ts';

export const DEFAULT_USES = 4;
export const MOST_USES = 12;
const MOVE_CATEGORIES = keysOf(Category);

export interface DamageUse extends MoveUse {
  /** `knockout` goes up to this many uses. 4 by default. */
  uses?: number;
  /** The first use is a Z-move: that of the user's Z-Crystal if it fits, or else that of the move's type. */
  zMove?: boolean;
}

/** What a move would do to one target. */
export interface TargetDamage {
  /** Null if the move finds nobody. */
  target: PokemonRef | null;
  hp: number;
  maxHp: number;
  /** `success`, or why the move would fail; the rolls are then all 0. */
  flag: HitFlagName;
  category: FailureCategory | null;
  /** The chance to hit, and that of a critical hit. */
  accuracy: number;
  criticalChance: number;
  /** The multiplier from types. */
  effectiveness: number;
  /** The 16 rolls, lowest first, with all of the move's hits at the same roll. */
  rolls: number[];
  criticalRolls: number[];
  /** The 16 rolls of each hit. */
  hits: number[][];
  /** The exact chance of a knockout within one use, within two, and so on. It is worked out when first read. */
  readonly knockout: number[];
}

export interface Damage {
  move: string;
  /** As it would be used, after Tera Blast, Pixilate and the like. */
  type: string;
  category: KeyOf<typeof Category>;
  /** In force, whether given or brought by an ability. */
  weather: Snapshot['weather'];
  terrain: Snapshot['terrain'];
  targets: TargetDamage[];
}

const NO_ROLLS: readonly number[] = Array.from({ length: DAMAGE_ROLLS }, () => 0);

type Use = [slot: number, move: number, aim: number];

/** With `rolls` given, only the damage and the number of hits are left to luck. */
const SETTLED = (1 << Roll.Acc) | (1 << Roll.Crit) | (1 << Roll.Sec) | (1 << Roll.Chance);

/** The battle is kept for the knockout chances, so it must be a copy that nobody else has. */
export function damage(battle: Gen9Battle, query: DamageUse, rolls?: SparseRolls): Damage {
  const { core } = battle;
  const { u8, dex } = core;
  const { uses = DEFAULT_USES } = query;
  checkInteger(uses, 'uses', 1, MOST_USES);
  battle.enter();
  const use = readMoveUse(core, query);
  if (use[2] === NO_SLOT) use[2] = firstFoe(core, use[0]);
  const move = dex.moves.names[use[1]];
  if (checkBoolean(query.zMove ?? false, 'zMove')) use[1] |= Z_POWERED;
  core.residence.vacate();
  const criticalRolls = assess(battle, use, true).map((assessment) => total(hitsOf(core, assessment)));
  const assessments = assess(battle, use, false);
  const targets = assessments.map((assessment, index) => {
    const id = u8[assessment + Assessment.target];
    const facts = readAssessment(battle, assessment, criticalRolls[index]);
    return withKnockout(
      facts,
      facts.hits.length ? () => knockoutChances(battle, use, id, uses, rolls) : () => Array(uses).fill(0),
    );
  });
  const [first] = assessments;
  return {
    move,
    type: dex.types.names[u8[first + Assessment.type]],
    category: MOVE_CATEGORIES[u8[first + Assessment.category]],
    weather: WEATHERS[u8[core.battle + BattleAt.weather]],
    terrain: TERRAINS[u8[core.battle + BattleAt.terrain]],
    targets,
  };
}

/** The module's state must be the battle's, and is so again afterwards. Returns the addresses of the assessments. */
function assess({ core, bytes }: Gen9Battle, [slot, move, aim]: Use, critical: boolean): number[] {
  const assessments: number[] = [];
  const count = core.wasm.assess(slot, move, aim, critical);
  while (assessments.length < count) assessments.push(core.wasm.assessmentAt(assessments.length));
  core.residence.state.set(bytes);
  return assessments;
}

function readAssessment(
  { core, details }: Gen9Battle,
  assessment: number,
  criticalRolls: number[],
): Omit<TargetDamage, 'knockout'> {
  const { u8 } = core;
  const id = u8[assessment + Assessment.target];
  const flag = u8[assessment + Assessment.flag];
  const critOdds = u8[assessment + Assessment.critOdds];
  const mon = core.mon(id);
  const hits = hitsOf(core, assessment);
  return {
    target: id ? pokemonRef(details, id, u8[mon + Mon.slot]) : null,
    hp: core.i32(mon + Mon.hp),
    maxHp: core.i32(mon + Mon.maxHp),
    flag: core.dex.flagName(flag),
    category: categoryOf(flag),
    accuracy: flag ? 0 : u8[assessment + Assessment.accuracy] / 100,
    criticalChance: critOdds && 1 / critOdds,
    effectiveness: flag ? 0 : 2 ** core.view.getInt8(assessment + Assessment.effectiveness),
    rolls: total(hits),
    criticalRolls,
    hits,
  };
}

const WORK = Symbol('knockout');

/** One getter serves all targets, since an object with a getter of its own is slow to make and to read. */
const KNOCKOUT: PropertyDescriptor = {
  enumerable: true,
  get(this: { [WORK]: () => number[] }): number[] {
    return this[WORK]();
  },
};

function withKnockout(facts: Omit<TargetDamage, 'knockout'>, work: () => number[]): TargetDamage {
  let chances: number[] | undefined;
  Object.defineProperty(facts, WORK, { value: () => (chances ??= work()) });
  return Object.defineProperty(facts, 'knockout', KNOCKOUT) as TargetDamage;
}

function firstFoe(core: Gen9Core, slot: number): number {
  const first = (slot ^ 2) & 2;
  return core.i32(core.mon(core.occupant(first)) + Mon.hp) ? first : first + 1;
}

function hitsOf(core: Gen9Core, assessment: number): number[][] {
  const hits: number[][] = [];
  for (let address = assessment + Assessment.SIZE; hits.length < core.u8[assessment + Assessment.hits];) {
    const rolls: number[] = [];
    for (; rolls.length < DAMAGE_ROLLS; address += 2) rolls.push(core.u16(address));
    hits.push(rolls);
  }
  return hits;
}

function total(hits: readonly number[][]): number[] {
  const sums = NO_ROLLS.slice();
  for (const rolls of hits) for (let roll = 0; roll < DAMAGE_ROLLS; roll++) sums[roll] += rolls[roll];
  return sums;
}

/** Plays the uses down every branch, so that a Focus Sash, a Berry or a falling stat counts as it would in battle. */
function knockoutChances(battle: Gen9Battle, use: Use, target: number, uses: number, rolls?: SparseRolls): number[] {
  const { core } = battle;
  battle.enter();
  core.residence.vacate();
  core.wasm.startKnockouts(...use, target, rolls ? SETTLED : 0);
  const useAgain = (_: unknown, index: number): number => {
    const within = core.wasm.useAgain(index === uses - 1);
    checkProgress(within < 0 ? Progress.TooLarge : Progress.Done);
    return within > 1 - 1e-12 ? 1 : within;
  };
  return core.rolling(rolls && readRolls(rolls), () => Array.from({ length: uses }, useAgain));
}
