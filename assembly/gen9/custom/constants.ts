/** The moments at which the engine calls custom content's callbacks. */
export enum Phase {
  Category0,
  Category1,
  Category2,
  Category3,
  Type,
  Priority,
  Accuracy,
  Power,
  Damage,
  Attack,
  Defense,
  Speed,
  SwitchIn,
  Hit,
  AfterMove,
  EndOfTurn,
  CritStage,
  /** These two leave the doublings, or `IMMUNE`, in the strike, and take them back as the answer. */
  Immunity,
  Effectiveness,
  Status,
  SwitchOut,
  Faint,
}

/** Counting 0, which is none. */
export const CUSTOM_FIELD_CAPACITY = 64;
/** A move's `field` is this plus an id to start a custom field, or this alone to end one. */
export const CUSTOM_FIELD = 64;

export const IMMUNE = -128;
export const LARGEST_MULTIPLIER = 8;
