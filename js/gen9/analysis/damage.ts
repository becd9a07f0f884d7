import { Progress } from '../../../assembly/battle/results.ts';
import { DAMAGE_ROLLS } from '../../../assembly/gen9/analysis/limits.ts';
import { Category } from '../../../assembly/gen9/terms.ts';
import { Assessment, Mon } from '../../../build/gen9.layout.ts';
import { checkProgress } from '../../battle/outcomes.ts';
import { checkInteger } from '../../core/check.ts';
import type { Gen9Battle } from '../battle.ts';
import type { Gen9Core } from '../core.ts';
import { categoryOf, type FailureCategory, type HitFlagName } from '../hit-flags.ts';
import type { PokemonRef } from '../log/event-types.ts';
import { pokemonRef } from '../log/events.ts';
import { readMoveUse, type MoveUse } from '../move-use.ts';
import { NO_SLOT } from '../places.ts';
import { keysOf, type KeyOf } from '../vocabulary.ts';

export const DEFAULT_USES = 4;
export const MOST_USES = 12;
export const MOVE_CATEGORIES = keysOf(Category);

export interface DamageUse extends MoveUse {
  /** `knockout` goes up to this many uses. 4 by default. */
  uses?: number;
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
  targets: TargetDamage[];
}

type Use = [slot: number, move: number, aim: number];

/** The battle is kept for the knockout chances, so it must be a copy that nobody else has. */
export function damage(battle: Gen9Battle, { uses = DEFAULT_USES, ...move }: DamageUse): Damage {
  const { core } = battle;
  const { wasm, u8, dex } = core;
  checkInteger(uses, 'uses', 1, MOST_USES);
  battle.enter();
  const use = readMoveUse(core, move);
  if (use[2] === NO_SLOT) use[2] = firstFoe(core, use[0]);
  const assess = (critical: boolean): number[] => {
    core.residence.state.set(battle.bytes);
    return Array.from({ length: wasm.assess(...use, critical) }, (_, index) => wasm.assessmentAt(index));
  };

  core.residence.vacate();
  const criticalRolls = assess(true).map((assessment) => total(hitsOf(core, assessment)));
  const assessments = assess(false);
  core.residence.state.set(battle.bytes);
  const targets = assessments.map((assessment, index): TargetDamage => {
    const [id, flag, critOdds] = [Assessment.target, Assessment.flag, Assessment.critOdds].map(
      (field) => u8[assessment + field],
    );
    const mon = core.mon(id);
    const hits = hitsOf(core, assessment);
    let knockout = hits.length ? undefined : Array<number>(uses).fill(0);
    return {
      target: id ? pokemonRef(battle.details, id, u8[mon + Mon.slot]) : null,
      hp: core.i32(mon + Mon.hp),
      maxHp: core.i32(mon + Mon.maxHp),
      flag: dex.flagName(flag),
      category: categoryOf(flag),
      accuracy: flag ? 0 : u8[assessment + Assessment.accuracy] / 100,
      criticalChance: critOdds && 1 / critOdds,
      effectiveness: flag ? 0 : 2 ** core.view.getInt8(assessment + Assessment.effectiveness),
      rolls: total(hits),
      criticalRolls: criticalRolls[index],
      hits,
      get knockout(): number[] {
        return (knockout ??= knockoutChances(battle, use, id, uses));
      },
    };
  });
  const [first] = assessments;
  return {
    move: dex.moves.names[use[1]],
    type: dex.types.names[u8[first + Assessment.type]],
    category: MOVE_CATEGORIES[u8[first + Assessment.category]],
    targets,
  };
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
  return hits.reduce(
    (sum, rolls) => sum.map((value, roll) => value + rolls[roll]),
    Array<number>(DAMAGE_ROLLS).fill(0),
  );
}

/** Plays the uses down every branch, so that a Focus Sash, a Berry or a falling stat counts as it would in battle. */
function knockoutChances(battle: Gen9Battle, use: Use, target: number, uses: number): number[] {
  const { core } = battle;
  battle.enter();
  core.residence.vacate();
  core.wasm.startKnockouts(...use, target);
  return Array.from({ length: uses }, (_, index) => {
    const within = core.wasm.useAgain(index === uses - 1);
    checkProgress(within < 0 ? Progress.TooLarge : Progress.Done);
    return within > 1 - 1e-12 ? 1 : within;
  });
}
