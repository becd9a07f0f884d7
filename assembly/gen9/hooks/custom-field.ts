// The definitions of custom fields, and the way into their rules. A move that no rule is about costs a few loads.

import { Cause, byTerrain, causeOf } from '../causes';
import { MOVE_CAPACITY } from '../data/sizes.generated';
import { Hit, NO_HIT } from '../hit';
import { Stages } from '../stages';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { CauseKind } from '../terms';
import {
  FIRST_STEPS,
  MOST_RULES,
  Moment,
  RULES_BY_CATEGORY,
  RULES_BY_MOMENT,
  RULES_BY_MOVE,
  RULES_BY_TYPE,
  STEPS,
  STEP_SIZE,
} from './field-program';

@unmanaged
export class FieldStep {
  operand: u64;
  next: u16;
  otherwise: u16;
  op: u8;
  who: u8;
}

@unmanaged
export class CustomField {
  /** The rules that need a flag, and all the flags, of the first 64, that any of them would do with. */
  flagRules: u64;
  wantedFlags: u64;
  /** Secret Power's effect, if `hasSecret`. */
  secretBoosts: Stages;
  /** The cause that names the weather, terrain or room that it keeps in force, or 0. */
  like: Cause;
  naturePower: u16;
  /** 0 for no end. */
  turns: u8;
  /** The field that it takes the place of returns when it ends. */
  covers: bool;
  /** What Camouflage and Mimicry give, or `Type.None`. */
  type: u8;
  hasSecret: bool;
  secretStatus: u8;
  secretVolatile: u8;

  @inline rulesAt(moment: Moment): u64 {
    return load<u64>(changetype<usize>(this) + (moment << 3), RULES_BY_MOMENT);
  }

  @inline rulesFor(hit: Hit, moment: Moment): u64 {
    const byMove = load<u64>(changetype<usize>(this) + (hit.id << 3), RULES_BY_MOVE),
      byType = load<u64>(changetype<usize>(this) + ((<i32>hit.type) << 3), RULES_BY_TYPE);
    const byCategory = load<u64>(changetype<usize>(this) + ((<i32>hit.category) << 3), RULES_BY_CATEGORY),
      unflagged = select<u64>(0, this.flagRules, (hit.flags & this.wantedFlags) != 0);
    return this.rulesAt(moment) & byMove & byType & byCategory & ~unflagged;
  }

  @inline firstStep(moment: Moment, rule: i32): i32 {
    return load<u16>(changetype<usize>(this) + ((moment * MOST_RULES + rule) << 1), FIRST_STEPS);
  }

  @inline step(index: i32): FieldStep {
    return changetype<FieldStep>(changetype<usize>(this) + STEPS + index * STEP_SIZE);
  }
}

const FIELD_SIZE = RULES_BY_MOVE + MOVE_CAPACITY * 8;
/** Field 0, which is none, has no rules to look up. */
@lazy let fields = memory.data(RULES_BY_TYPE, 16);

/** Call once, before the wrapper takes views of the memory, which this grows. */
export function reserveFields(count: i32): void {
  fields = (heap.alloc(count * FIELD_SIZE + 16) + 15) & ~15;
}

@inline export function customField(id: i32): CustomField {
  return changetype<CustomField>(fields + id * FIELD_SIZE);
}

@inline export function currentField(): CustomField {
  return customField(battle.fieldEffect);
}

@inline export function fieldCause(): Cause {
  return causeOf(CauseKind.FieldEffect, battle.fieldEffect);
}

/** Runs the current field's program from a step, and returns its result, which starts as `result`. */
export type FieldRunner = (step: i32, self: Mon, hit: Hit, result: i32) => i32;
@lazy let runner: u32 = 0;

export function runFieldsWith(f: FieldRunner): void {
  runner = f.index;
}

/** Runs the programs of a mask of rules in order, until one of them changes the field. */
export function runRules(rules: u64, moment: Moment, self: Mon, hit: Hit, result: i32): i32 {
  const field = currentField();
  for (; rules && field == currentField(); rules &= rules - 1)
    result = call_indirect<i32>(runner, field.firstStep(moment, <i32>ctz(rules)), self, hit, result);
  return result;
}

function rulesInForce(hit: Hit, moment: Moment): u64 {
  return currentField().rulesFor(hit, moment);
}

/** A bit for each of the field's rules that has something to do with this move at this moment. */
@inline export function fieldRules(hit: Hit, moment: Moment): u64 {
  return fieldActs(moment) ? rulesInForce(hit, moment) : 0;
}

@inline export function hasFieldRules(hit: Hit, moment: Moment): bool {
  return fieldActs(moment) && rulesInForce(hit, moment) != 0;
}

/** What the field's rules make of a value, for a move and its current target. */
@inline export function askField(hit: Hit, moment: Moment, value: i32 = 0): i32 {
  if (!fieldActs(moment)) return value;
  const rules = rulesInForce(hit, moment);
  return rules ? runRules(rules, moment, hit.user, hit, value) : value;
}

@inline export function fieldActs(moment: Moment): bool {
  return battle.fieldEffect != 0 && currentField().rulesAt(moment) != 0;
}

/** For the moments that have no move. */
export function runField(moment: Moment, self: Mon): void {
  if (fieldActs(moment)) runRules(1, moment, self, NO_HIT, 0);
}

/** Whether the field, and not a terrain that has been laid over it, is what Nature Power and the like take after. */
export function isFieldUppermost(): bool {
  return !battle.terrain || currentField().like == byTerrain(battle.terrain);
}
