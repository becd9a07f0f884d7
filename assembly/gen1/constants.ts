// The numbers that the engine and its wrapper share.

export const PARTY_SIZE = 6;
export const MOVE_SLOTS = 4;
export const MAX_STAGE = 6;
/** A PP byte keeps the PP Ups in its top two bits. */
export const PP_MASK = 0x3f;
export const THREE_PP_UPS = 0xc0;

/** A choice is a number, and a set of choices is a mask with that bit set. */
export enum Choice {
  /** Plus the slot, 0 to 3. */
  Move = 0,
  /** Plus the party slot, 0 to 5. */
  Switch = 4,
  Fight = 10,
  Pass = 11,
}

export const CHOICE_MASK = 0xfff;

/** What picking FIGHT leads to when no move can be picked. It is kept above the mask of choices. */
export enum Fight {
  CarryOn = 0,
  Trapped = 1 << 12,
  Struggle = 2 << 12,
  /** A move menu with nothing to pick. FIGHT is a legal choice then only if there is no other. */
  DeadEnd = 3 << 12,
}

/** The game's status byte. */
export enum Status {
  /** The sleep counter. */
  Sleep = 0x07,
  Poison = 0x08,
  Burn = 0x10,
  Freeze = 0x20,
  Paralysis = 0x40,
  /** Not the game's: marks sleep from Rest, which Sleep Clause does not count. */
  Resting = 0x80,
}

/** What a Pokémon loses when it leaves the field. */
export enum Volatile {
  Bide = 1 << 0,
  Thrash = 1 << 1,
  Flinch = 1 << 2,
  Charging = 1 << 3,
  /** It holds its opponent in Wrap, Bind, Clamp or Fire Spin. */
  Trapping = 1 << 4,
  Invulnerable = 1 << 5,
  Confusion = 1 << 6,
  Mist = 1 << 7,
  FocusEnergy = 1 << 8,
  Substitute = 1 << 9,
  Recharge = 1 << 10,
  Rage = 1 << 11,
  LeechSeed = 1 << 12,
  Toxic = 1 << 13,
  LightScreen = 1 << 14,
  Reflect = 1 << 15,
  Transformed = 1 << 16,
  Disable = 1 << 17,
}

export enum Stat {
  Atk,
  Def,
  Spe,
  Spc,
  Accuracy,
  Evasion,
}

export enum RngModel {
  Cartridge,
  NoEarlyMiss,
  Uniform,
}

export enum Rule {
  SleepClause = 1,
  FreezeClause = 2,
  /** After a desync, go on as p1's Game Boy does. */
  PlayOn = 4,
  /** Play every step on both Game Boys, whether or not they could differ. */
  BothGameBoys = 8,
  DesyncClause = 16,
}

/** How the two Game Boys stand to each other. */
export enum Link {
  Agreed,
  /** They differ, but in nothing that shows yet. */
  Drifting,
  /** They have desynced, and the battle goes on as p1 sees it. */
  Broken,
}

/** Why the Game Boys part, or why one hangs. */
export enum Cause {
  None,
  ListStartsWithZero,
  Counter,
  Psywave,
  LeftoverPriority,
  RageFlinch,
  DisablePp,
  CalledMoveRepeated,
  FrozenRecharge,
  InvulnerableTransform,
  BideTotal,
  Thaw,
  CalledMoveDisabled,
  DivisionByZero,
  NoUsableMove,
  EndlessPsywave,
  EndlessDisable,
  MoveZero,
  EmptySlot,
}

/** What a random number decides. */
export enum Purpose {
  SpeedTie,
  Confusion,
  Paralysis,
  CriticalHit,
  DamageRoll,
  Accuracy,
  SideEffect,
  HitCount,
  SleepTurns,
  ConfusionTurns,
  TrapTurns,
  ThrashTurns,
  BideTurns,
  DisableSlot,
  DisableTurns,
  MimicSlot,
  Metronome,
  Psywave,
}

/** What a move does. The order matters: see `MoveData`. */
export enum Effect {
  Plain,
  BurnChance,
  FreezeChance,
  ParalyzeChance,
  PoisonChance,
  FlinchChance,
  ConfuseChance,
  LowerChance,
  HyperBeam,
  Swift,
  JumpKick,
  Charge,
  Recoil,
  Drain,
  DreamEater,
  Explode,
  Rage,
  MultiHit,
  DoubleHit,
  Twineedle,
  Thrash,
  Trap,
  Counter,
  OneHitKo,
  FixedDamage,
  Raise,
  Lower,
  Sleep,
  Bide,
  Disable,
  Metronome,
  MirrorMove,
  Poison,
  Paralyze,
  Confuse,
  Heal,
  Haze,
  Conversion,
  Transform,
  Substitute,
  Mimic,
  LeechSeed,
  Mist,
  FocusEnergy,
  Reflect,
  LightScreen,
  Splash,
  Flee,
}

/** An event is its kind, a side, a `Reason` and the value named here. */
export enum EventKind {
  /** The byte. A `Purpose` stands in for the reason. */
  Draw,
  /** The party slot. */
  Switch,
  /** The move. */
  Move,
  /** The move. */
  Prepare,
  /** The move, if it is disabled. */
  Cant,
  /** The HP left. */
  Damage,
  /** The HP now. */
  Heal,
  /** The status byte. */
  Status,
  /** The status byte that it had. */
  Cure,
  /** The stat times 16, plus 8, plus the change in its stage. The high byte is the stages that the move stands for. */
  Boost,
  /** The move for Disable and Mimic, and the types for Conversion. */
  Start,
  End,
  Activate,
  Critical,
  /** In quarters: 1, 2, 8 or 16. */
  Effectiveness,
  Immune,
  Miss,
  Fail,
  OneHitKo,
  /** The hits. */
  HitCount,
  /** The species. */
  Transform,
  Haze,
  Faint,
}

/** What an event is about, or comes from. */
export enum Reason {
  None,
  Sleep,
  Poison,
  Toxic,
  Burn,
  Freeze,
  Paralysis,
  Confusion,
  Flinch,
  Recharge,
  Trapped,
  Disable,
  Bide,
  Thrash,
  Rage,
  Charge,
  Metronome,
  MirrorMove,
  Recoil,
  Crash,
  Drain,
  Explosion,
  LeechSeed,
  Substitute,
  Rest,
  Haze,
  Mist,
  FocusEnergy,
  Reflect,
  LightScreen,
  Mimic,
  Conversion,
  Splash,
  SleepClause,
  FreezeClause,
  DesyncClause,
}
