/**
 * What a move did to one target. The value gives the category: 1-31 is category 0, 32-63 category 1,
 * 64-95 category 2, `Missed` the accuracy check, and 97-127 category 3.
 */
export enum HitFlag {
  Success,

  Recharging,
  Asleep,
  Frozen,
  NoPp,
  Truant,
  LostFocus,
  Flinched,
  Disabled,
  HealBlock,
  Gravity,
  ThroatChop,
  ChoiceLock,
  Taunted,
  Imprisoned,
  Confused,
  Paralyzed,
  Infatuated,
  /** Sky Drop holds the user. */
  Carried,

  MissingType = 32,
  PrimalWeather,
  /** The move's own condition is not met, as for Fake Out, Sucker Punch or a repeated Protect. */
  ConditionNotMet,
  CannotRest,
  /** Damp, Queenly Majesty, Dazzling or Armor Tail. */
  CancelledByAbility,
  /** Not a failure: the first turn of a two-turn move. */
  Charging,
  /** Not a failure: Future Sight or Doom Desire is on its way. */
  Foreseen,
  /** A Pledge waits for its partner. */
  Waiting,
  NoTarget,
  /** A rule of the custom field. */
  StoppedByField,
  /** The user's Fire move set off the Powder that covers it. */
  Powder,
  Snatched,
  /** Nothing set off Shell Trap. */
  TrapNotSprung,

  Commander = 64,
  SemiInvulnerable,
  PsychicTerrain,
  QuickGuard,
  WideGuard,
  Protected,
  Bounced,
  AbilityImmunity,
  TypeImmunity,
  /** Levitate, Air Balloon or Magnet Rise against a Ground move. */
  Airborne,
  ItemImmunity,
  /** The move's own test of its target, as for Dream Eater, Endeavor or Leech Seed. */
  MoveImmunity,
  AlreadyAffected,
  StatAtLimit,
  StatusImmunity,
  /** Uproar, Safeguard, a terrain, the sun or Sleep Clause. */
  FieldProtection,
  /** An ability or item stops the status or condition. */
  EffectBlocked,
  /** Mist, an ability or an item stops the stat drop. */
  StatsGuarded,
  /** A substitute against a move that only lowers stats. */
  SubstituteGuardsStats,
  RestBlocked,
  CraftyShield,
  MatBlock,

  Missed = 96,

  Substitute,
  /** The move had nothing to do, as for Recover at full HP or a second Reflect. */
  NoEffect,
  /** The same, for the moves that no source counts as having failed, such as Moonlight at full HP. */
  Idle,
  /** Sky Drop cannot lift the target. */
  TooHeavy,
}

/** A custom flag is `CUSTOM_FLAG | category << 5 | index`, with `CUSTOM_EXCUSED` if it does not double Stomping Tantrum. */
export const CUSTOM_FLAG = 128;
export const CUSTOM_EXCUSED = 16;
