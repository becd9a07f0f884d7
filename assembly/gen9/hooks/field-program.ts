// A custom field's rules, as the wrapper compiles them: small programs of tests and deeds, whose steps only lead onwards.

/** When a field's programs run. */
export enum Moment {
  // Each rule for moves has a program for any of these.
  /** The move takes its final type. */
  Form,
  /** Category 1. */
  Cancel,
  /** Category 2. */
  Shield,
  /** The move has passed its checks. */
  Announce,
  Accuracy,
  Power,
  AfterMove,
  // These have one program each, in the place of the first rule's.
  Start,
  Entry,
  EndOfTurn,
}

/** Whom a step is about. */
export enum Who {
  /** The user of the move, the Pokémon for which the field acts, or the one whose turn it is in a `ForEach`. */
  Self,
  User,
  Target,
  // Only for `ForEach`.
  Foes,
  Everyone,
}

/** What a step does with its operand. A test leads to `next` if it holds and to `otherwise` if not; step 0 is the end. */
export enum Op {
  Grounded,
  Hiding,
  HasType,
  HasAbility,
  HoldsItem,
  IsSpecies,
  HasStatus,
  HasVolatile,
  HasSideCondition,
  /** In `SHARES` of the maximum. */
  HpAtMost,
  InWeather,
  OnTerrain,
  InRoom,
  Above,
  /** The operand is `counter | count << 8`, as for `Count` and `SetCounter`. */
  Counted,
  /** In percent. */
  Chance,
  OfCategory,
  HasFlag,
  /** Whether the program at this step gives a result other than 0 for anyone on the field. */
  Anyone,

  // The program's result.
  SetResult,
  ScaleResult,
  ChainResult,
  // The move.
  SetType,
  AddType,
  // The battle.
  Say,
  Count,
  SetCounter,
  SetWeather,
  /** The operand is `field | turns << 8`. These end the program. */
  Become,
  Cover,
  /** Runs the program at this step. */
  ForEach,
  // A Pokémon.
  UseItem,
  /** The operand is `shares | type << 24`, with `SPARING`. The type, if any, scales it by its effectiveness. */
  Damage,
  Heal,
  Boost,
  Inflict,
  Cure,
  /** The operand is `volatile | move << 8`, where the move is the one that it is put down to. */
  AddVolatile,
  AddSideCondition,
  /** The operand is `first | second << 8`. */
  SetTypes,
  Wish,
}

/** HP is measured in these parts of the maximum, so that a half, a third, a tenth and a sixteenth are all exact. */
export const SHARES = 24000;
export const SPARING = 1 << 23;

export const MOST_RULES = 64;
export const MOST_STEPS = 1024;
export const MOST_COUNTERS = 8;
/** How many fields can lie beneath the one in force. */
export const MOST_BENEATH = 4;

// A field's block: its `CustomField`, four tables of masks with a bit for each rule, the programs' first steps, and the steps.
export const RULES_BY_MOMENT = 64;
export const RULES_BY_CATEGORY = RULES_BY_MOMENT + 16 * 8;
export const RULES_BY_TYPE = RULES_BY_CATEGORY + 4 * 8;
export const FIRST_STEPS = RULES_BY_TYPE + 32 * 8;
export const STEPS = FIRST_STEPS + 16 * MOST_RULES * 2;
export const STEP_SIZE = 16;
export const RULES_BY_MOVE = STEPS + MOST_STEPS * STEP_SIZE;
