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
}

/** Counting 0, which is none. */
export const CUSTOM_FIELD_CAPACITY = 64;
/** A move's `field` is this plus an id to start a custom field, or this alone to end one. */
export const CUSTOM_FIELD = 64;
