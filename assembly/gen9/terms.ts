// The engine's vocabulary. Lower-cased, a member's name is Pokémon Showdown's id for the same thing.

export enum Stat {
  Atk,
  Def,
  Spa,
  Spd,
  Spe,
  Accuracy,
  Evasion,
}

export enum Status {
  None,
  Brn,
  Par,
  Slp,
  Frz,
  Psn,
  Tox,
}

export enum Gender {
  None,
  Male,
  Female,
  /** Only until the battle opens. */
  Undrawn,
}

export enum Category {
  Physical,
  Special,
  Status,
}

/** Whom a move is for. The first five are aimed by the player in doubles; the last four are for a side or the field. */
export enum Reach {
  Normal,
  Any,
  AdjacentFoe,
  AdjacentAlly,
  AdjacentAllyOrSelf,
  Self,
  RandomNormal,
  Scripted,
  AllAdjacentFoes,
  AllAdjacent,
  Allies,
  AllySide,
  AllyTeam,
  FoeSide,
  All,
}

/** Bit numbers in a move's `flags`. */
export enum Flag {
  Contact,
  Protect,
  Heal,
  Metronome,
  Bullet,
  Slicing,
  Wind,
  BypassSub,
  Sound,
  Dance,
  Reflectable,
  Pulse,
  Bite,
  Punch,
  Powder,
  Recharge,
  Charge,
  CantUseTwice,
  Minimize,
  Gravity,
  Defrost,
  MustPressure,
  FutureMove,
  PledgeCombo,
  FailCopycat,
  FailEncore,
  FailInstruct,
  FailMimic,
  NoSleepTalk,
  NoSketch,
  NoParentalBond,
  /** Costs the user half its HP if it fails. */
  HasCrashDamage,
  /** Fails more often with each use in a row. */
  StallingMove,
  SelfSwitch,
  ForceSwitch,
  CallsMove,
  IgnoreEvasion,
  IgnoreDefensive,
  IgnoreAbility,
  IgnoreImmunity,
  SmartTarget,
  TracksTarget,
  /** Gains Sheer Force's power and keeps its effect. */
  HasSheerForceBoost,
  BreaksProtect,
  Ohko,
  WillCrit,
  ThawsTarget,
  MultiAccuracy,
  SleepUsable,
  NoPpBoosts,
  /** The user faints whatever happens. */
  Explodes,
  /** The user faints if the move hits. */
  Sacrifices,
  UsesTargetAttack,
  UsesDefense,
  HitsDefense,
  /** `selfBoosts` apply once, after the last hit. */
  BoostsAfterHits,
  /** `secondaryBoosts` go to the user. */
  SecondaryOnSelf,
  Snatch,
  Mirror,
  NoAssist,
  FailMeFirst,
  /** In a use of a status move, it has Z-Power. */
  ZMove,
  /** Protection does not stop it, but takes three quarters of its damage. */
  Pierces,
  FirstTurnOnly,
  /** While it keeps its listed type, nothing is immune to it. */
  IgnoresOwnImmunity,
  // The rest are set in `effects/`. The first three are in the order of `Hiding`.
  ReachesSky,
  ReachesUnderground,
  ReachesUnderwater,
  /** Finds its target in any hiding place, and inside a Dondozo. */
  ReachesAnyone,
  /** Leaves its target at least 1 HP. */
  Spares,
  /** A burn does not weaken it. */
  IgnoresBurn,
  /** Grassy Terrain halves it. */
  Quake,
  /** The sun strengthens it, whatever its type. */
  ThrivesInSun,
  /** Its shield stops only attacks. */
  AdmitsStatusMoves,
  /** With no ally to aim at, it has nothing to do rather than no target. */
  IdleAlone,
  /** A status move that Taunt, Assault Vest and Sucker Punch take for an attack. */
  PassesForAttack,
  /** This use only picks its target up. */
  Lifts,
}

/** Bits in an ability's `flags`. */
export enum AbilityFlag {
  Breakable = 1,
  CantSuppress = 2,
  NoTransform = 4,
  NoTrace = 8,
  NoReceiver = 16,
  NoEntrain = 32,
  FailRolePlay = 64,
  FailSkillSwap = 128,
}

/** Bits in an item's `flags`. */
export enum ItemFlag {
  IsBerry = 1,
  IsChoice = 2,
  IgnoreKlutz = 4,
  IsGem = 8,
  MegaStone = 16,
  IsPrimalOrb = 32,
  IsZCrystal = 64,
  IsMemory = 128,
  IsDrive = 256,
}

/** Bits in a species' `flags`. With no gender bit, either gender is possible. */
export enum SpeciesFlag {
  NotFullyEvolved = 1,
  Paradox = 2,
  BattleOnly = 4,
  Male = 8,
  Female = 16,
  Genderless = 32,
  /** A Mega, Primal or Ultra forme. */
  Empowered = 64,
  MegaEvolvesByMove = 128,
}

/** What Z-Power adds to a status move, if not a rise in stats. */
export enum ZEffect {
  None,
  ClearNegativeBoost,
  Crit2,
  Heal,
  Curse,
  Redirect,
  HealReplacement,
}

/** Conditions that end when a Pokémon leaves the field. Add new ones last; `condition` says how long each lasts. */
export enum Volatile {
  None,
  Confusion,
  Taunt,
  Encore,
  Disable,
  HealBlock,
  ThroatChop,
  MagnetRise,
  Yawn,
  PerishSong,
  SyrupBomb,
  PartiallyTrapped,
  LockedMove,
  TwoTurnMove,
  MustRecharge,
  Uproar,
  Rollout,
  FuryCutter,
  Stall,
  AllySwitch,
  LockOn,
  MicleBerry,
  Roost,
  Flinch,
  Protect,
  Endure,
  FollowMe,
  RagePowder,
  HelpingHand,
  BeakBlast,
  FocusPunch,
  Counter,
  Trapped,
  ChoiceLock,
  Commanded,
  Commanding,
  AquaRing,
  Attract,
  Charge,
  Curse,
  DefenseCurl,
  DestinyBond,
  DragonCheer,
  FocusEnergy,
  GastroAcid,
  GlaiveRush,
  Imprison,
  Ingrain,
  LeechSeed,
  Minimize,
  NoRetreat,
  PowerTrick,
  SaltCure,
  SmackDown,
  Stockpile,
  Substitute,
  TarShot,
  Torment,
  FlashFire,
  Unburden,
  Truant,
  Protosynthesis,
  QuarkDrive,
  Bide,
  Electrify,
  PowerShift,
  Embargo,
  Foresight,
  Grudge,
  /** The `Rollout` under way is an Ice Ball. */
  IceBall,
  LaserFocus,
  MagicCoat,
  MeFirst,
  MiracleEye,
  Nightmare,
  Octolock,
  Powder,
  Pursuit,
  Rage,
  ShellTrap,
  /** It is being held in the sky. */
  SkyDrop,
  Snatch,
  Spotlight,
  Telekinesis,
}

/** The first four count layers and the rest count turns, in the order in which they run out. */
export enum SideCondition {
  None,
  Spikes,
  ToxicSpikes,
  StealthRock,
  StickyWeb,
  Reflect,
  LightScreen,
  Safeguard,
  Mist,
  Tailwind,
  WaterPledge,
  FirePledge,
  GrassPledge,
  AuroraVeil,
  QuickGuard,
  WideGuard,
  LuckyChant,
  CraftyShield,
  MatBlock,
}

export enum Weather {
  None,
  SunnyDay,
  RainDance,
  Sandstorm,
  Snowscape,
  DesolateLand,
  PrimordialSea,
  DeltaStream,
  Hail,
}

export enum Terrain {
  None,
  ElectricTerrain,
  GrassyTerrain,
  MistyTerrain,
  PsychicTerrain,
}

export enum Field {
  None,
  TrickRoom,
  Gravity,
  WonderRoom,
  MagicRoom,
  FairyLock,
  EchoedVoice,
  IonDeluge,
  MudSport,
  WaterSport,
}

/** Where a semi-invulnerable Pokémon is. */
export enum Hiding {
  None,
  Sky,
  Underground,
  Underwater,
  Shadows,
}

/** Why a Pokémon's player must choose a replacement before the turn goes on. */
export enum Exit {
  None,
  /** An item, an ability or a faint. */ Forced,
  Pivot,
  BatonPass,
  ShedTail,
  RevivalBlessing,
}

/** What an ability does once in a battle: bit numbers in `Mon.spent`. */
export enum Once {
  IntrepidSword,
  DauntlessShield,
  SupersweetSyrup,
  BattleBond,
  ZeroToHero,
}

/** How a Pokémon's move of a turn went. Only `Failed` doubles Stomping Tantrum. */
export enum Outcome {
  None,
  Succeeded,
  Failed,
  Excused,
}

/** A cause is one word, `kind << CAUSE_SHIFT | id`, that names a move, an ability, a condition and so on. */
export enum CauseKind {
  None,
  Move,
  Ability,
  Item,
  Status,
  Volatile,
  SideCondition,
  Weather,
  Terrain,
  Field,
  Species,
  Type,
  Stat,
  FieldEffect,
  Other,
}
export const CAUSE_SHIFT = 12;

/** The ids of `CauseKind.Other`. */
export enum Other {
  None,
  Recoil,
  Drain,
  Recharge,
  NoPp,
  SleepClause,
  Eat,
  StealEat,
  Weaken,
  Silent,
  Heal,
  Weak,
  Fatigue,
  Unboost,
  NoTarget,
  ZEffect,
  Bag,
  Already,
}

export enum Request {
  TeamPreview,
  Move,
  Switch,
  End,
}

/** What a draw decides. The first six are the rolls of a record. */
export enum Roll {
  Acc,
  Crit,
  Dmg,
  Sec,
  Chance,
  Pick,
  Tie,
}

/** The turns of a room that does not run out, or of a delayed move that never arrives. */
export const ENDLESS = 255;
